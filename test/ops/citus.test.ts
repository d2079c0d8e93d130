// docs/contributors/adapters.md says how to run the tests that need a cluster.
import { join } from "node:path";
import { describe, expect, inject, onTestFinished, test } from "vitest";
import { checkDatabase } from "../../src/adapters/cli/doctor/storage.ts";
import { backUp, distribute, openStore, restore } from "../../src/adapters/store/index.ts";
import { MIGRATIONS } from "../../src/adapters/store/migrations.ts";
import { envOf, runCli, startServer } from "../support/cli.ts";
import { emptyDatabase, rawSql, scratchFolder } from "../support/databases.ts";
import { plainPostgres, undistributedDatabase } from "../support/databases.ts";
import { openHall } from "../support/hall.ts";

const { postgresUrl, isCitus } = inject("services");

test.skipIf(!postgresUrl)("distribute says what it lacks", async () => {
  const database = await plainPostgres();
  for (const [args, env, cause] of [
    [[], {}, "Set GUILDHALL_DATABASE_URL"],
    [["--shards", "0"], envOf(database), "--shards must be"],
    [[], envOf(database), "create extension citus"],
  ]) {
    const { code, stderr } = await runCli(["distribute", ...args], { env });
    expect([code > 0, stderr]).toEqual([true, expect.stringContaining(cause)]);
  }
  expect(await rawSql(database, "select to_regclass('realms') as found")).toEqual([
    { found: null },
  ]);
});

const REALMS = ["default", "a", "b", "c", "d", "e"];

const tablesUnknownToCitus = async (database) =>
  (
    await rawSql(
      database,
      `select tablename from pg_tables where schemaname = current_schema()
       and to_regclass(tablename) not in (select logicalrelid from pg_dist_partition)`,
    )
  ).map(({ tablename }) => tablename);

async function fill(database) {
  const hall = await openHall({ database });
  for (const [place, realm] of REALMS.entries()) {
    await hall.engine.openRealm(realm);
    await (await hall.join("ann", "Ann", realm)).grant(place + 1);
  }
  return hall;
}

async function expectFilled(database) {
  const hall = await openHall({ database });
  for (const [place, realm] of REALMS.entries()) {
    const { balances } = await hall.as("ann", realm).grant(10);
    expect(balances.coins).toBe(1011 + place);
    expect(await hall.engine.audit(realm)).toMatchObject({ ok: true, problems: [] });
  }
}

describe.skipIf(!isCitus)("on Citus", () => {
  test("a database with data is distributed once its server stops, and again to no effect", async () => {
    const database = await undistributedDatabase();
    await (await fill(database)).close();
    const env = envOf(database);
    const run = (...args) => runCli(["distribute", ...args], { env });

    const server = await startServer({ env });
    await expect
      .poll(() => rawSql(database, "select 1 from install where key like 'lease:process:%'"))
      .toHaveLength(1);
    expect((await run()).stderr).toContain("Stop every server first");
    await server.stop("SIGTERM");

    expect((await run("--shards", "6")).stdout).toContain("are now spread over 6 shards");
    expect((await run()).stdout).toContain("were already spread over 6 shards");
    expect((await run("--shards", "8")).stderr).toContain("has 6 shards already");
    expect(await tablesUnknownToCitus(database)).toEqual(["guildhall_migrations"]);
    await expectFilled(database);
    expect((await checkDatabase(database)).findings).toMatchObject([
      { status: "ok", detail: expect.stringContaining("Citus, on") },
    ]);
  });

  test("a worker is not taken for the coordinator", async () => {
    const [node] = await rawSql(
      { databaseUrl: postgresUrl },
      "select nodename || ':' || nodeport as host from pg_dist_node where groupid <> 0",
    );
    const databaseUrl = Object.assign(new URL(postgresUrl), node).href;
    await expect(distribute({ databaseUrl })).rejects.toThrow("Connect to the coordinator");
  });

  test("a commit takes one phase, and tells its worker to wait for the disk", async () => {
    const database = await emptyDatabase("PostgreSQL");
    const hall = await fill(database);
    // PostgreSQL refuses to prepare a transaction that has notified, so two phases would fail.
    const [{ schema }] = await rawSql(database, "select current_schema() as schema");
    await rawSql(
      database,
      `create function check_commit() returns trigger language plpgsql as $$ begin
         notify one_phase;
         if new.amount = 13 or (select source from pg_settings where name = 'synchronous_commit')
           <> 'session' then raise 'not synced'; end if;
         return new;
       end $$`,
    );
    await rawSql(
      database,
      `select run_command_on_shards('entries', 'create trigger checked before insert on %s
         for each row execute function ${schema}.check_commit()')`,
    );
    const ann = hall.as("ann");
    for (let round = 0; round < 3; round++) await ann.grant(1);
    await expect(ann.grant(13)).rejects.toThrow("not synced");
    expect((await ann.read()).balances.coins).toBe(1004);
  });

  test("an older backup is restored into distributed tables, and migrated there", async () => {
    const [first, second] = [await emptyDatabase("PostgreSQL"), await emptyDatabase("PostgreSQL")];
    await (await fill(first)).close();
    const file = join(scratchFolder(), "hall.backup");
    await backUp({ ...first, file });
    MIGRATIONS.push(() => "alter table events add column more text");
    onTestFinished(() => void MIGRATIONS.pop());

    await (await openStore(first)).close();
    await restore({ ...second, file });
    for (const database of [first, second]) {
      expect(await tablesUnknownToCitus(database)).toEqual(["guildhall_migrations"]);
      expect(await rawSql(database, "select more from events limit 1")).toEqual([{ more: null }]);
      await expectFilled(database);
    }
  });
});
