import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { appendFileSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, inject, onTestFinished, test } from "vitest";
import { startPostgres } from "../../bench/support/postgres.ts";
import { checkDatabase } from "../../src/adapters/cli/doctor/storage.ts";
import { openStore } from "../../src/adapters/store/index.ts";
import { runCli } from "../support/cli.ts";
import { plainPostgres, rawSql, scratchFolder } from "../support/databases.ts";
import { openHall } from "../support/hall.ts";
import { openPooler } from "../support/pooler.ts";

const { postgresUrl, ownsPostgres, pgbouncer } = inject("services");
const asSuperuser = (sql) => rawSql({ databaseUrl: postgresUrl }, sql);
const opens = async (databaseUrl) => (await openStore({ databaseUrl })).close();

/** A name for a role and its database, which are dropped after the test, and the way to them. */
function plainRole() {
  const name = `test_${randomBytes(6).toString("hex")}`;
  onTestFinished(async () => {
    await asSuperuser(`drop database if exists ${name} with (force)`);
    await asSuperuser(`drop role if exists ${name}`);
  });
  const url = Object.assign(new URL(postgresUrl), { pathname: name });
  const asAdmin = { databaseUrl: url.href };
  Object.assign(url, { username: name, password: "PASSWORD" });
  return { name, asAdmin, databaseUrl: url.href };
}

describe.skipIf(!postgresUrl)("on PostgreSQL", () => {
  test("the manual's move works for a plain role", async () => {
    const hall = await openHall();
    await (await hall.join("ann")).grant(70);
    await hall.close();
    const { name, databaseUrl } = plainRole();
    const manual = readFileSync("docs/owners/operations.md", "utf8").split(
      "## Moving to PostgreSQL",
    )[1];
    const linesOf = (language) =>
      manual
        .split("```" + language)[1]
        .split("```")[0]
        .trim()
        .split("\n");

    for (const sql of linesOf("sql")) await asSuperuser(sql.replaceAll("guildhall", name));
    const cwd = scratchFolder();
    for (const line of linesOf("sh")) {
      const [program, ...args] = line.replace(/postgres:\S+/, databaseUrl).split(" ");
      if (program === "echo") appendFileSync(join(cwd, args[2]), `${args[0]}\n`);
      if (program !== "guildhall") continue;
      const ended = await runCli(args, { cwd, env: { GUILDHALL_DATA: hall.database.data } });
      expect(ended, line).toMatchObject({ code: 0 });
    }
    const moved = await openHall({ database: { databaseUrl } });
    expect((await moved.as("ann").read()).balances.coins).toBe(1070);
  });

  test("a role that may not create tables is told the fix, by the doctor and at the start", async () => {
    const { name, asAdmin, databaseUrl } = plainRole();
    await asSuperuser(`create role ${name} login password 'PASSWORD'`);
    await asSuperuser(`create database ${name}`);
    await rawSql(asAdmin, "revoke create on schema public from public");

    await expect(opens(databaseUrl)).rejects.toThrow("create on schema public to");
    const [{ status, fix }] = (await checkDatabase({ databaseUrl })).findings;
    expect(status).toBe("problem");
    await rawSql(asAdmin, fix.split("run: ")[1]);
    await opens(databaseUrl);
  });
});

test.skipIf(!postgresUrl || !pgbouncer)("two processes play behind PgBouncer", async () => {
  const database = await plainPostgres();
  const pooled = { databaseUrl: await openPooler(database.databaseUrl) };
  const halls = [await openHall({ database: pooled }), await openHall({ database: pooled })];
  const ann = await halls[0].join("ann");
  await Promise.all(
    halls.map(async (hall) => {
      for (let round = 0; round < 10; round++) {
        await Promise.all([hall.as("ann").grant(5), hall.as("ann").read()]);
      }
    }),
  );
  expect((await ann.read()).balances.coins).toBe(1100);
  await halls[1].expectCleanAudit();
});

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

function certify(folder, name, ...more) {
  const [key, cert] = ["key", "crt"].map((kind) => join(folder, `${name}.${kind}`));
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2";
  const args = [...request.split(" "), "-subj", `/CN=${name}`, "-keyout", key, "-out", cert];
  execFileSync("openssl", [...args, ...more], { stdio: "pipe" });
  return { key, cert };
}

test.skipIf(!ownsPostgres)("TLS with a private CA works as in psql, or says the fix", async () => {
  const folder = scratchFolder();
  const [ca, stranger] = [certify(folder, "ca"), certify(folder, "stranger")];
  const { key, cert } = certify(folder, "db.example", "-CA", ca.cert, "-CAkey", ca.key);
  const port = await freePort();
  const [keyText, certText] = [key, cert].map((file) => readFileSync(file, "utf8"));
  const postgres = startPostgres({ port, key: keyText, cert: certText });
  onTestFinished(() => postgres.stop());
  const opening = (query) => opens(`postgres://guildhall@127.0.0.1:${port}/postgres?${query}`);

  await opening("sslmode=require");
  await opening(`sslmode=verify-ca&sslrootcert=${ca.cert}`);
  for (const [query, fix] of [
    ["", "add sslmode=require"],
    ["sslmode=verify-full", "Add sslrootcert=FILE"],
    [`sslmode=require&sslrootcert=${stranger.cert}`, "Add sslrootcert=FILE"],
    [`sslmode=verify-full&sslrootcert=${ca.cert}`, "Connect by the name"],
  ]) {
    await expect(opening(query), query).rejects.toThrow(fix);
  }
});
