import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { times } from "../../../../test/support/workshop.ts";
import { envOf, runCli, startCli, startServer } from "../../../../test/support/cli.ts";
import { emptyDatabase, onBothDatabases, rawSql } from "../../../../test/support/databases.ts";
import { scratchFolder } from "../../../../test/support/databases.ts";
import { API_KEY, openServer, send } from "../../../../test/support/hall.ts";

const grant = (url, key) =>
  send(url, "POST /v1/players/ann/grants", {
    body: { currency: "cash", amount: 1, reason: key },
    key,
  });

onBothDatabases("the server", (kind) => {
  test.each([
    ["SIGKILL", null],
    ["SIGTERM", 0],
  ])("keeps every answered command through a %s under load", async (signal, exitCode) => {
    const database = await emptyDatabase(kind);
    const env = { ...envOf(database), GUILDHALL_API_KEY: API_KEY };
    const first = await startServer({ env });
    await send(first.url, "PUT /v1/players/ann", { body: { name: "Ann" } });

    const [sent, answered] = [[], []];
    await times(20, async (worker) => {
      for (let i = 0; i < 1000; i++) {
        const key = `${worker}-${i}`;
        sent.push(key);
        const reply = await grant(first.url, key).catch(() => undefined);
        if (reply?.status !== 200) return;
        if (answered.push(key) === 200) first.stop(signal);
      }
    });
    expect((await first.ended).code).toBe(exitCode);

    const second = await startServer({ env });
    const stored = async () =>
      (await rawSql(database, "select note from entries where reason = 'grant'")).map(
        ({ note }) => note,
      );
    expect(await stored()).toEqual(expect.arrayContaining(answered));
    await Promise.all(
      sent.filter((key) => !answered.includes(key)).map((key) => grant(second.url, key)),
    );
    expect((await stored()).sort()).toEqual(sent.sort());
    expect(await runCli(["audit", "--json"], { env })).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('{"ok":true,"problems":[],'),
    });
  });
});

test("the first start shows a key once, and tokens and the key outlive a restart", async () => {
  const cwd = scratchFolder();
  const first = await startServer({ cwd });
  const key = /once: (\S+)/.exec(first.output.stdout)[1];
  const { token } = (await send(first.url, "POST /v1/auth/guest", { token: null })).body;
  await first.stop("SIGINT");

  const { url, output } = await startServer({ cwd });
  expect(output.stdout).toBe(`Guildhall is open at ${url}\n`);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect((await send(url, "GET /v1/audit", { token: key })).status).toBe(200);
  expect((await send(url, "GET /v1/players/me", { token })).status).toBe(200);
  expect((await send(url, "GET /", { token: null })).body).toContain("<title>");
});

test("keys are made and revoked, and the audit fails, beside a running server", async () => {
  const server = await openServer();
  await server.join("ann");
  const run = (...args) => runCli(args, { env: envOf(server.database) });
  const { id, key: token } = JSON.parse((await run("keys", "create", "my game", "--json")).stdout);
  expect((await server.send("GET /v1/audit", { token })).status).toBe(200);
  await run("keys", "revoke", id);
  expect((await server.send("GET /v1/audit", { token })).status).toBe(401);
  expect((await run("keys", "list")).stdout).toMatch(/revoked {2}my game/);

  await rawSql(server.database, "delete from entries where target = 'player:ann'");
  expect(await run("audit")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("player:ann holds 1000 coins"),
  });
});

test.each([
  ["a byte-order mark and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
])("a .env with %s is read, and yields to the environment", async (_form, save) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, ".env"), save(`GUILDHALL_DATA = "my data" # here\nPORT=none\nHOST=\n`));
  await startServer({ cwd, env: { PORT: "0" } }, ["serve"]);
  expect(existsSync(join(cwd, "my data", "guildhall.sqlite"))).toBe(true);
});

test.each([
  [["serve"], { PORT: "80a" }, "PORT must be a whole number"],
  [["serve", "--api-key", "too short"], {}, "--api-key must be 24 or more"],
  [["serve"], { GUILDHALL_DATABASE_URL: "mongodb://x" }, "must start with postgres://"],
  [
    ["serve"],
    { GUILDHALL_DATABASE_URL: "postgres://me:hunter2@localhost/x?host=/no/such/folder" },
    "Cannot open the PostgreSQL database",
  ],
  [["audit"], {}, "guildhall.sqlite: there is no such file"],
  [["audi"], {}, "unknown command 'audi'"],
])("%j with %j exits with 2 and names the cause", async (args, env, cause) => {
  const { code, stderr } = await runCli(args, { env });
  expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect(stderr).not.toMatch(/\n\s+at |hunter2/);
});

test("a reader that stops listening is no fault", async () => {
  const { child, ended } = startCli(["--help"]);
  child.stdout.destroy();
  expect(await ended).toMatchObject({ code: 0, stderr: "" });
});

test("a port that is taken is named", async () => {
  const { port } = new URL((await openServer()).url);
  const { code, stderr } = await runCli(["serve", "--port", port]);
  expect([code, stderr]).toEqual([
    2,
    expect.stringContaining(`${port}: another program is using that port`),
  ]);
});
