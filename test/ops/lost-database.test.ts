import { closeSync, mkdirSync, openSync, readdirSync, rmSync, statSync } from "node:fs";
import { truncateSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { doctor } from "../../src/adapters/cli/doctor/index.ts";
import { DAY } from "../../src/engine/index.ts";
import { newestDailyBackup, sqlitePath, takeDailyBackup } from "../../src/adapters/store/index.ts";
import { envOf, runCli } from "../support/cli.ts";
import { rawSql } from "../support/databases.ts";
import { openHall, openServer } from "../support/hall.ts";

async function backedUpRealm() {
  const hall = await openHall();
  await (await hall.join("ann")).grant(70);
  const { data } = hall.database;
  await takeDailyBackup(data, hall.engine.threads, Date.now());
  await hall.close();
  return { hall, data, file: sqlitePath(data), backup: await newestDailyBackup(data) };
}

test.each([
  ["cut to nothing", (file) => truncateSync(file, 0)],
  ["deleted", (file) => rmSync(file)],
  ["overwritten", (file) => writeFileSync(file, "no database".repeat(1000))],
])("a file that was %s stops the start, and the message's advice works", async (_how, harm) => {
  const { hall, data, file, backup } = await backedUpRealm();
  harm(file);
  const options = { env: envOf({ data }) };
  const { code, stderr } = await runCli(["serve", "--port", "0"], options);
  expect([code, stderr]).toEqual([2, expect.stringContaining(`guildhall restore "${backup}"`)]);
  expect((await doctor({ data })).failed).toBe(true);

  for (const suffix of ["", "-wal", "-shm"]) rmSync(file + suffix, { force: true });
  expect((await runCli(["restore", backup, "--data", data])).code).toBe(0);
  expect((await (await hall.restart()).as("ann").read()).balances.coins).toBe(1070);
});

test.each(["a request", "the daily backup"])(
  "corruption that %s meets fails the health check",
  async (finder) => {
    const { data, file } = await backedUpRealm();
    const [{ rootpage }] = await rawSql(
      { data },
      "select rootpage from sqlite_schema where name = 'entries'",
    );
    const server = await openServer({ database: { data } });
    expect((await server.send("GET /healthz")).status).toBe(200);

    const handle = openSync(file, "r+");
    writeSync(handle, Buffer.alloc(4096, 0xff), 0, 4096, (rootpage - 1) * 4096);
    closeSync(handle);
    const { threads, onError } = server.engine;
    if (finder === "a request") await server.send("GET /v1/audit");
    else await takeDailyBackup(data, threads, Date.now() + DAY).catch(onError);
    expect(await server.send("GET /healthz")).toMatchObject({
      status: 503,
      body: { code: "damaged" },
    });
  },
);

test("backups dated by a clock that ran ahead are the first to go", async () => {
  const hall = await openHall();
  const folder = join(hall.database.data, "backups");
  mkdirSync(folder);
  const names = ["2029-12-30", ...[1, 2, 3, 4, 5, 6].map((day) => `2031-01-0${day}`)];
  for (const name of names) writeFileSync(join(folder, `daily-${name}.backup`), "");
  const now = Date.parse("2030-01-01");
  await takeDailyBackup(hall.database.data, hall.engine.threads, now);
  expect(readdirSync(folder)).toContain("daily-2029-12-30.backup");
  expect(statSync(await newestDailyBackup(hall.database.data, now)).size).toBeGreaterThan(0);
});
