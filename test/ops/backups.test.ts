import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, inject, onTestFinished, test } from "vitest";
import { DAY } from "../../src/engine/index.ts";
import { STORED_TABLES } from "../../src/adapters/store/stored-tables.ts";
import { backUp, openStore, restore, sqlitePath } from "../../src/adapters/store/index.ts";
import { takeDailyBackup } from "../../src/adapters/store/index.ts";
import { MIGRATIONS } from "../../src/adapters/store/migrations.ts";
import { ThreadPool } from "../../src/adapters/threads/index.ts";
import { withCookies } from "../support/cookies.ts";
import { emptyDatabase, onBothDatabases, rawSql, scratchFolder } from "../support/databases.ts";
import { openHall } from "../support/hall.ts";
import { plain } from "../support/images.ts";
import { expectGamesToGoOn, openGames, viewGames } from "../support/open-games.ts";
import { openStrikeHall } from "../support/strike.ts";

const newFile = () => join(scratchFolder(), "hall.backup");
const pagesOf = (file) => gunzipSync(readFileSync(file)).toString().split("\n").slice(1, -2);

async function backedUp(kind = "SQLite") {
  const hall = await openHall({ kind });
  await (await hall.join("ann")).grant(70);
  const file = newFile();
  await backUp({ ...hall.database, file });
  return { hall, file };
}

const portrayal = (player) =>
  Promise.all([
    player.read(),
    player.call("GET /v1/players/{id}/achievements"),
    player.call("GET /v1/players/{id}/ledger"),
    player.call("GET /v1/players/{id}/image.webp"),
    player.call("GET /v1/players/{id}/leaderboards/{board}", { board: "cookies" }),
  ]);

test.skipIf(!inject("services").postgresUrl)(
  "a backup taken under load goes to PostgreSQL and back with everything intact",
  async () => {
    const table = await openStrikeHall();
    const { hall, ann } = table;
    const givers = [withCookies(await hall.join("eve")), withCookies(await hall.join("fay"))];
    for (const giver of givers) await giver.grant(50_000, "cookies");
    await ann.grant(90_000, "cookies");
    await hall.call("POST /v1/players/{id}/items", { item: "fabled_tier" }, { player: "ann" });
    const { upload } = [...hall.engine.operations.values()].find(
      ({ route }) => route === "PUT /v1/players/{id}/image",
    );
    await ann.call("PUT /v1/players/{id}/image", {
      [upload.field]: await plain(9, 9).png().toBuffer(),
    });
    const games = await openGames(table);
    await hall.engine.store.install.swap("lease:discord", undefined, "{}");
    await hall.engine.store.install.swap("secret", undefined, "kept");
    await Promise.all(Array.from({ length: 700 }, () => givers[0].grant(1)));
    const before = [await portrayal(ann), await viewGames(hall, games)];

    const files = [newFile(), newFile(), newFile()];
    let [busy, gifts] = [true, 0];
    const load = givers.map(async (giver, place) => {
      for (; busy; gifts++) await giver.give(givers[1 - place].id, 7);
    });
    await backUp({ ...hall.database, file: files[0] }).finally(() => (busy = false));
    expect(gifts).toBeGreaterThan(2);
    await Promise.all(load);

    const [postgres, sqlite] = [await emptyDatabase("PostgreSQL"), await emptyDatabase()];
    await restore({ ...postgres, file: files[0] });
    await backUp({ ...postgres, file: files[1] });
    await restore({ ...sqlite, file: files[1] });
    await backUp({ ...sqlite, file: files[2] });
    expect(pagesOf(files[2])).toEqual(pagesOf(files[0]));

    for (const database of [postgres, sqlite]) {
      const moved = await openHall({ database });
      await moved.expectCleanAudit();
      expect([await portrayal(moved.as("ann")), await viewGames(moved, games)]).toEqual(before);
      expect(await moved.engine.store.install.get("secret")).toBe("kept");
      expect(await moved.engine.store.install.get("lease:discord")).toBeUndefined();
      await expectGamesToGoOn(moved, games);
      await moved.expectCleanAudit();
      await moved.close();
    }
  },
);

test("the backup carries every table, by its primary key", async () => {
  const { database } = await openHall();
  const keys = await rawSql(
    database,
    `select t.name as "table", group_concat(c.name order by c.pk) filter (where c.pk) as key
     from sqlite_schema t, pragma_table_info(t.name) c
     where t.type = 'table' and t.name <> 'guildhall_migrations' group by t.name`,
  );
  expect(new Set(STORED_TABLES.map(({ table, key }) => ({ table, key: key.join() })))).toEqual(
    new Set(keys),
  );
});

onBothDatabases("restoring", (kind) => {
  test("a grant just before the backup and one after the restore are both kept", async () => {
    const { hall, file } = await backedUp(kind);
    await expect(restore({ ...hall.database, file })).rejects.toThrow("already has data");

    const database = await emptyDatabase(kind);
    await restore({ ...database, file });
    const moved = await openHall({ database });
    const { balances } = await moved.as("ann").grant(5);
    expect(balances.coins).toBe((await hall.as("ann").read()).balances.coins + 5);
    await moved.expectCleanAudit();
  });

  test("a failure at the very end leaves the database empty, and fit for another try", async () => {
    const { file } = await backedUp();
    const database = await emptyDatabase(kind);
    MIGRATIONS.push(() => "create unique index too_strict on entries (realm)");
    await expect(restore({ ...database, file }).finally(() => MIGRATIONS.pop())).rejects.toThrow(
      "Cannot restore into",
    );
    expect((await restore({ ...database, file })).rows.realms).toBe(1);
  });
});

test("a damaged, foreign or newer file is refused before anything is made", async () => {
  const { file } = await backedUp();
  const whole = readFileSync(file);
  const edited = (from, to) => gzipSync(gunzipSync(whole).toString().replace(from, to));
  const data = join(scratchFolder(), "new");
  for (const [bytes, cause] of [
    [whole.subarray(0, -5), "damaged"],
    [whole.subarray(0, whole.length >> 1), "damaged"],
    [whole.map((byte, at) => (at === 300 ? byte ^ 1 : byte)), /damaged|not a Guildhall/],
    [edited(",70,", ",71,"), "damaged"],
    [edited(/\{"sha256".*\n$/, ""), "damaged"],
    ["", "damaged"],
    ["id,balance\n", "not a Guildhall backup"],
    [gzipSync("{}\n"), "not a Guildhall backup"],
    [edited('"format":1', '"format":2'), "newer Guildhall"],
    [edited(/"schema":\d+/, '"schema":999'), "newer Guildhall"],
  ]) {
    writeFileSync(file, bytes);
    await expect(restore({ data, file })).rejects.toThrow(cause);
  }
  await expect(restore({ data, file: `${file}x` })).rejects.toThrow("no such file");
  expect(existsSync(data)).toBe(false);
});

test("a backup is private, and replaces an earlier backup but no other file", async () => {
  const { hall, file } = await backedUp();
  await backUp({ ...hall.database, file });
  expect(statSync(file).mode & 0o077).toBe(0);
  expect(readdirSync(join(file, ".."))).toHaveLength(1);
  await expect(backUp({ ...hall.database, file: sqlitePath(hall.database.data) })).rejects.toThrow(
    "not a backup to replace",
  );
});

test("a migration is preceded by a backup, which a newer Guildhall still restores", async () => {
  const { hall } = await backedUp();
  const file = join(hall.database.data, "backups", `format-${MIGRATIONS.length}.backup`);
  MIGRATIONS.push(() => "alter table events rename column data to details");
  onTestFinished(() => void MIGRATIONS.pop());
  await hall.close();
  await (await openStore(hall.database)).close();
  expect(pagesOf(file).join()).not.toContain('"details"');

  const database = await emptyDatabase();
  await restore({ ...database, file });
  expect(await rawSql(database, "select details from events")).not.toEqual([]);
});

test("the daily backup is taken on a worker, once a day, and the last seven stay", async () => {
  const { hall } = await backedUp();
  const { data } = hall.database;
  const threads = new ThreadPool();
  onTestFinished(() => threads.close());
  for (let day = 0; day < 9; day++)
    await takeDailyBackup(data, threads, hall.clock.now() + day * DAY);
  const names = readdirSync(join(data, "backups")).sort();
  expect([names.length, names[0]]).toEqual([7, "daily-2030-03-03.backup"]);

  const file = join(data, "backups", names[6]);
  const taken = readFileSync(file);
  await takeDailyBackup(data, threads, hall.clock.now() + 8.25 * DAY);
  expect(readFileSync(file).equals(taken)).toBe(true);
  expect((await restore({ data: scratchFolder(), file })).rows.realms).toBe(1);
});
