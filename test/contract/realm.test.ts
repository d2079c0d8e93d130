import { readFileSync, writeFileSync } from "node:fs";
import { dirname, normalize } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { ACCOUNT, figuresOf } from "../../scripts/contract/figures.ts";
import { recordsOf } from "../../scripts/contract/records.ts";
import { decode } from "../../src/engine/ledger/storage/documents.ts";
import { MINUTE } from "../../src/engine/index.ts";
import { restore, sqlitePath } from "../../src/adapters/store/index.ts";
import { anyMove, TABLE, tableOf } from "../../src/games/hokm/test/table.ts";
import { withCookies } from "../support/cookies.ts";
import { emptyDatabase, onBothDatabases, rawSql } from "../support/databases.ts";
import { openServer } from "../support/hall.ts";
import { strikeIn } from "../support/strike.ts";

/** Made by the first release, and never made again. Its secrets open nothing but this data. */
const FORMAT_1 = "contract/format-1";

const recordOf = (folder) => JSON.parse(readFileSync(`${folder}/realm.json`, "utf8"));

async function restored(folder, kind) {
  const database = await emptyDatabase(kind);
  await restore({ ...database, file: `${folder}/realm.backup` });
  return database;
}

async function releasedSqliteFile() {
  const database = await emptyDatabase();
  const bytes = gunzipSync(readFileSync(`${FORMAT_1}/guildhall.sqlite.gz`));
  writeFileSync(sqlitePath(database.data), bytes);
  return database;
}

/** As a server starts: new built-in content that would pay anyone waits for its owner. */
const openAt = (database, now) =>
  openServer({ database, clock: { now }, keepContent: true, onHeldBack() {} });

const RECORDS = recordsOf("realm.backup")
  .map((file) => dirname(file))
  .filter((folder) => folder !== normalize(FORMAT_1));

test.each(RECORDS)("the backup in %s has no secrets, opens whole, and plays on", async (folder) => {
  const database = await restored(folder);
  const records = await rawSql(database, "select key from install");
  expect(records.filter(({ key }) => !key.startsWith("content:"))).toEqual([]);
  await expectWhole(database, recordOf(folder));
});

test("the first release's SQLite file opens whole, and play goes on", async () => {
  await expectWhole(await releasedSqliteFile(), recordOf(FORMAT_1));
});

onBothDatabases("the first release's backup", (kind) => {
  test("opens whole, and play goes on", async () => {
    await expectWhole(await restored(FORMAT_1, kind), recordOf(FORMAT_1));
  });
});

test("the first release's items get one opening entry each", async () => {
  const database = await releasedSqliteFile();
  const holders = await rawSql(database, "select * from documents where kind = 'subject'");
  const held = holders.flatMap(({ realm, id, data }) => {
    const { items, stock = {} } = JSON.parse(data);
    const counts = [...Object.keys(items).map((item) => [item, 1]), ...Object.entries(stock)];
    return counts.map(([item, count]) => `${realm} inventory/${id} ${count} item:${item}`);
  });
  expect(held.length).toBeGreaterThan(20);

  const hall = await openAt(database, () => recordOf(FORMAT_1).at);
  await (await hall.restart()).expectCleanAudit();
  const openings = await rawSql(database, "select * from entries where reason = 'opening' and currency like 'item:%'");
  const entered = openings.map((row) => `${row.realm} ${row.target} ${row.amount} ${row.currency}`);
  expect(entered.toSorted()).toEqual(held.toSorted());
});

test("the first release's tokens, keys, passwords and stored replies still work", async () => {
  const { at, credentials, keyed } = recordOf(FORMAT_1);
  const { guest, account, owner, key, readKey } = credentials;
  const server = await openAt(await releasedSqliteFile(), () => at);

  for (const { player, token } of [guest, account, owner]) {
    expect((await server.send("GET /v1/players/me", { token })).body.id).toBe(player);
  }
  expect((await server.send("GET /v1/staff/members", { token: owner.token })).status).toBe(200);
  expect((await server.send("GET /v1/audit", { token: key })).status).toBe(200);
  expect((await server.send("GET /v1/players/name-4", { token: readKey })).status).toBe(200);

  const { username, password, recoveryCode } = account;
  const signedIn = await server.call("POST /v1/auth/password", { username, password });
  expect(signedIn.player.id).toBe(account.player);
  const recovery = { username, recoveryCode, password: "another password" };
  expect((await server.call("POST /v1/auth/recovery", recovery)).player.id).toBe(account.player);

  const grant = { currency: "cookies", amount: 7 };
  const how = { player: "name-4", key: "released-key" };
  expect(await server.call("POST /v1/players/{id}/grants", grant, how)).toEqual(keyed);
  expect((await server.as("name-4").read()).balances).toEqual(keyed.balances);
  expect((await server.as("bot-1", "second").read()).name).toBe("Second Bot");
});

async function expectWhole(database, { at, figures }) {
  const documents = await rawSql(database, "select * from documents");

  let now = at;
  const hall = await openAt(database, () => now);
  const types = new Map(hall.engine.documents.map((type) => [type.kind, type]));
  const kinds = new Set(documents.map(({ kind }) => kind));
  expect(kinds.size).toBeGreaterThan(20);
  expect([...kinds].filter((kind) => !types.has(kind))).toEqual([]);
  for (const stored of documents) {
    const type = types.get(stored.kind);
    const value = decode(type, { ...stored, version: Number(stored.version) });
    // Today's version is read unchecked, so a default that only parsing would fill in is a fault.
    expect(type.schema.parse(value), `${stored.kind} ${stored.id}`).toEqual(value);
  }
  expect(await figuresOf(hall, Object.keys(figures.players))).toMatchObject(figures);
  await hall.expectCleanAudit();
  expect((await hall.call("POST /v1/auth/password", ACCOUNT)).player.id).toBe(ACCOUNT.username);

  const four = Object.keys(figures.players)
    .slice(0, 4)
    .map((id) => hall.as(id));
  const { hand } = await four[0].call("GET /v1/players/{id}/blackjack");
  expect((await withCookies(four[0]).move(hand, "stand")).result.status).toBe("settled");

  const views = await Promise.all(four.map(tableOf));
  const next = views.findIndex(({ seat, match }) => seat === match.toAct);
  const { id: table, match } = views[next];
  const moved = await four[next].call(`POST ${TABLE}/moves`, { table, ...anyMove(match) });
  expect(moved.result.match.turn).toBeGreaterThan(match.turn);

  const [fight] = (await hall.call("GET /v1/strikes", {})).data;
  const { id: fighter } = fight.party.find(({ role }) => role === "dps");
  expect((await strikeIn(hall).act(fighter, fight.id, "strike")).health).toBeLessThan(fight.health);

  // Its stored timers name commands, which must still be there.
  const timers = documents
    .filter(({ kind }) => kind === "timer")
    .map(({ data }) => JSON.parse(data));
  expect(timers.filter(({ command }) => !hall.engine.operations.has(command))).toEqual([]);
  now += MINUTE;
  await hall.engine.fireTimers();
  await hall.expectCleanAudit();
  expect(hall.errors).toEqual([]);
}
