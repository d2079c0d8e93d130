import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ACCOUNT, figuresOf } from "../../scripts/contract/figures.ts";
import { decode } from "../../src/engine/documents.ts";
import { MINUTE } from "../../src/engine/index.ts";
import { restore } from "../../src/store/index.ts";
import { anyMove, TABLE, tableOf } from "../hokm/table.ts";
import { withCookies } from "../support/cookies.ts";
import { emptyDatabase, rawSql } from "../support/databases.ts";
import { openHall } from "../support/hall.ts";
import { strikeIn } from "../support/strike.ts";

const { at, figures } = JSON.parse(readFileSync("contract/realm.json", "utf8"));

test("a realm that an earlier Guildhall saved opens whole, and play goes on", async () => {
  const database = await emptyDatabase();
  await restore({ ...database, file: "contract/realm.backup" });
  const records = await rawSql(database, "select key from install");
  expect(records.filter(({ key }) => !key.startsWith("content:"))).toEqual([]);
  const documents = await rawSql(database, "select * from documents");

  // As a server starts: new built-in content that would pay anyone waits for its owner.
  let now = at;
  const clock = { now: () => now };
  const hall = await openHall({ database, clock, keepContent: true, onHeldBack() {} });
  const types = new Map(hall.engine.documents.map((type) => [type.kind, type]));
  const kinds = new Set(documents.map(({ kind }) => kind));
  expect(kinds.size).toBeGreaterThan(20);
  expect([...kinds].filter((kind) => !types.has(kind))).toEqual([]);
  for (const stored of documents) {
    const type = types.get(stored.kind);
    const value = decode(type, stored);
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
});
