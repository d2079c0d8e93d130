import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { describePlan } from "../../src/adapters/cli/plans.ts";
import { addEndpoint, removeEndpoint } from "../../src/adapters/webhooks/endpoints.ts";
import { applyImport, exportRealm, reverseImport } from "../../src/admin/import-export/index.ts";
import { readImport } from "../../src/admin/import-export/reading/index.ts";
import { DAY, MINT, needsApproval, SYSTEM } from "../../src/engine/index.ts";
import { openMarket, REVERSE } from "../../src/platform/market/test/trading.ts";
import { archivistOf } from "../support/archive.ts";
import { onBothDatabases, rawSql } from "../support/databases.ts";
import { openGuild } from "../support/guilds.ts";
import { openHall, openServer } from "../support/hall.ts";
import { openStall } from "../support/payments.ts";
import { codeOf, openWorkshop, race, RACING, script, times } from "../support/workshop.ts";

const GAME = { features: [], currencies: { gems: { name: "Gems" } }, ...RACING };
const plus = ({ stats, achievements }) => ({
  ...GAME,
  stats: { ...GAME.stats, ...stats },
  achievements: { ...GAME.achievements, ...achievements },
});
const on = "race_finished";
const RACES = { races: { on, fold: "count" } };
const REGULAR = plus({
  stats: RACES,
  achievements: { regular: { name: "Regular", stat: "races", goal: 2, reward: { gems: 7 } } },
});
const REDEFINED = plus({ stats: { races_won: { on, where: { place: 2 }, fold: "count" } } });

const propose = (hall, content) => hall.engine.contents.propose("default", content);
const change = async (hall, content, onStep) =>
  hall.engine.contents.apply(await propose(hall, content), onStep);
const refusedIn = async (hall, content) =>
  (await propose(hall, content)).plan.refused.map(({ path }) => path.join("."));

/** Ann has won three races. */
async function openTrack(kind) {
  const hall = await openHall({ kind, content: GAME });
  const [ann, bob] = [await hall.join("ann"), await hall.join("bob")];
  await times(3, () => race(hall, "ann"));
  return { hall, ann, bob, cli: await archivistOf(hall) };
}

onBothDatabases("a change of content after an archive", (kind) => {
  test("counts a new stat from the archive's end, says so, and pays what it said", async () => {
    const { hall, ann, bob, cli } = await openTrack(kind);
    // The rows are still there, and must count as gone all the same.
    await expect(cli.all({ onStep: () => Promise.reject(new Error("cut")) })).rejects.toThrow(
      "cut",
    );
    await Promise.all([race(hall, "ann"), race(hall, "bob"), race(hall, "bob")]);
    const proposal = await propose(hall, REGULAR);
    const until = "2030-03-01T12:00:00.000Z";
    expect(proposal.plan).toMatchObject({
      archived: { until, stats: ["races"], prizes: ["regular"] },
      minted: { gems: 7 },
      refused: [],
    });
    expect(describePlan(proposal.plan)).toContain("counted only from then on: races");
    await cli.run();
    expect((await hall.engine.contents.apply(proposal)).minted).toEqual({ gems: 7 });
    expect((await ann.read()).stats).toMatchObject({ races: 1, races_won: 4 });
    expect((await bob.read()).stats.races).toBe(2);
    await hall.expectCleanAudit();
  });

  test("redefines no stat whose events are gone, even by a plan from before", async () => {
    const { hall, ann, cli } = await openTrack(kind);
    const early = await propose(hall, REDEFINED);
    expect(early.plan.refused).toEqual([]);
    await cli.all();
    await expect(hall.engine.contents.apply(early)).rejects.toThrow(/races_won.*archived/);
    expect((await ann.read()).stats.races_won).toBe(3);
  });
});

describe("a plan", () => {
  test("is as before when no event that it needs was archived", async () => {
    const hall = await openHall({ content: GAME });
    await hall.join("ann");
    await (await archivistOf(hall)).all();
    const { plan } = await propose(hall, REDEFINED);
    expect([plan.archived, plan.refused, needsApproval(plan)]).toEqual([undefined, [], false]);
  });

  test("gives no badge and no prize on a sum that archived events could overturn", async () => {
    const { hall, cli } = await openTrack();
    await race(hall, "bob", { seconds: -500 });
    await cli.all();
    await race(hall, "bob");
    const stats = {
      time: { on, fold: "sum", of: "seconds" },
      places: { on, fold: "sum", of: "place" },
    };
    const achievements = {
      first: { name: "First", badge: true, on },
      most: { name: "Most", badge: true, stat: "places", goal: 1 },
      long: { name: "Long", stat: "time", goal: 60 },
      placed: { name: "Placed", stat: "places", goal: 1 },
      champion: { name: "Champion", badge: true, stat: "races_won", goal: 1 },
    };
    expect((await refusedIn(hall, plus({ stats, achievements }))).sort()).toEqual(
      ["first", "long", "most"].map((id) => `achievements.${id}`),
    );
    expect(needsApproval((await propose(hall, plus({ stats }))).plan)).toBe(true);
    await change(hall, plus({ stats }));
    expect(await refusedIn(hall, plus({ stats, achievements }))).toEqual(["achievements.first"]);
  });
});

describe("a run", () => {
  test("waits for a change of content, and for the realm's plugins", async () => {
    const { hall, cli } = await openTrack();
    await change(hall, REGULAR);
    const unfinished = `update documents set data = replace(data, '"done":true', '"done":false')`;
    await rawSql(hall.database, `${unfinished} where kind = 'job'`);
    await expect(cli.all()).rejects.toThrow("a change of content is under way");
    expect(readdirSync(cli.folder)).toEqual([]);
    const withPlugin = await archivistOf(await openWorkshop());
    await expect(withPlugin.all()).rejects.toThrow("Not loaded here: workshop");
  });

  test("leaves the events that a webhook has yet to get", async () => {
    const { hall, cli } = await openTrack();
    const hook = await addEndpoint(hall.engine, { realm: "default", url: "http://127.0.0.1/hook" });
    await race(hall, "bob", { place: 2 });
    expect((await cli.all()).heldBack).toContain(hook.id);
    expect(await rawSql(hall.database, "select subject from events")).toEqual([
      { subject: "player:bob" },
    ]);
    await removeEndpoint(hall.engine.store.install, hook.id);
    expect(await cli.all()).toMatchObject({ events: 1, heldBack: undefined });
  });

  test("files nothing that a deletion has yet to erase", async () => {
    const { hall, bob, cli } = await openTrack();
    await race(hall, "bob", { track: "quux" });
    await bob.call("DELETE /v1/players/{id}");
    await hall.close();
    expect((await cli.all()).heldBack).toContain("deleted player");
    const server = await hall.restart();
    await server.engine.fireTimers();
    expect((await cli.all()).heldBack).toBeUndefined();
    const texts = readdirSync(cli.folder).map((name) =>
      gunzipSync(readFileSync(join(cli.folder, name))),
    );
    expect(texts.join()).toContain("oval");
    expect(texts.join()).not.toContain("quux");
    await server.expectCleanAudit();
  });

  test("has the economy count the entries first", async () => {
    const hall = await openHall();
    await (await hall.join("ann")).grant(234);
    await (await archivistOf(hall)).all();
    const { days } = await hall.call("GET /v1/staff/economy", { currency: "coins", days: 2 });
    expect(days.map(({ supply }) => supply)).toEqual([1234, 1234]);
  });
});

test("history, the search, the export and the download say what is gone", async () => {
  const hall = await openServer();
  const ann = await hall.join("ann");
  await ann.grant(5);
  await (await archivistOf(hall)).all();
  await ann.grant(1);
  await ann.grant(2);
  const archivedUntil = "2030-03-01T12:00:00.000Z";

  const LEDGER = "GET /v1/players/{id}/ledger";
  expect((await ann.call(LEDGER, { limit: 1 })).archivedUntil).toBeUndefined();
  const data = [{ balance: 1008 }, { balance: 1006 }];
  expect(await ann.call(LEDGER)).toMatchObject({ data, archivedUntil });
  expect((await (await hall.join("bob")).call(LEDGER)).archivedUntil).toBeUndefined();

  const search = async (input) => (await hall.call("GET /v1/staff/entries", input)).archivedUntil;
  expect(await search({ before: "2030-03-02T00:00:00Z" })).toBe(archivedUntil);
  expect(await search({ from: "2030-03-02T00:00:00Z" })).toBeUndefined();
  await hall.call("PUT /v1/staff/members/{id}", { role: "admin" }, { player: "ann" });
  expect((await ann.chat(".admin ledger")).text).toContain("are archived");

  let text = "";
  const how = { realm: "default", what: "ledger", format: "jsonl", currency: "coins" };
  await exportRealm(hall.engine, how, async (more) => (text += more));
  const rows = text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const sumOf = (some) => some.reduce((sum, { amount }) => sum + amount, 0);
  expect([sumOf(rows), sumOf(rows.filter(({ account }) => account === "player:ann"))]).toEqual([
    0, 1008,
  ]);

  const { body } = await hall.send("POST /v1/players/ann/downloads");
  expect(body.archived).toEqual({ until: archivedUntil, balances: { coins: 1005 } });
  expect(body.ledger).toHaveLength(2);
});

test("nothing archived is reversed, and nothing is reversed or imported twice", async () => {
  const { hall, ann, bob } = await openMarket();
  const how = { realm: "default", caller: SYSTEM, currency: "gold" };
  const file = [Buffer.from("id,balance\n900000000000000001,60\n")];
  const bring = async () => applyImport(hall.engine, await readImport(file, how), how);
  const reverse = (entry) =>
    codeOf(hall.call("POST /v1/staff/entries/{entry}/reversal", { entry }));
  const grant = async () => {
    await ann.grant(5, "gold");
    return (await hall.call("GET /v1/staff/entries", {})).data[0].id;
  };
  const { id } = await bring();
  await bob.buy(await ann.list(1, 20));
  const [{ id: trade }] = (await hall.call("GET /v1/staff/trades", {})).data;
  const [standing, undone] = [await grant(), await grant()];
  expect(await reverse(undone)).toBe("ok");
  await (await archivistOf(hall)).all();

  expect([await reverse(standing), await reverse(undone)]).toEqual(["archived", "archived"]);
  expect(await codeOf(hall.call(REVERSE, { trade }))).toBe("archived");
  expect(await codeOf(reverseImport(hall.engine, id, how))).toBe("archived");
  expect((await bring()).status).toBe("repeated");
  expect([await reverse(await grant()), await reverse(1e9)]).toEqual(["ok", "unknown_entry"]);
  await hall.expectCleanAudit();
});

test("an archived order is paid once, can be refunded, and is still audited", async () => {
  const { server, stripe, ann, deliver } = await openStall();
  const order = await ann.order("stripe", "cash_fold");
  const payment = stripe.pay(order);
  await deliver(payment);
  const cli = await archivistOf(server);
  server.clock.advance(1000);
  expect((await cli.run()).entries).toBeGreaterThan(1);
  await deliver(payment);
  await deliver(stripe.refund(order, 100));
  expect(await ann.cash()).toBe(500 - 167);
  await server.expectCleanAudit();

  const forged = `replace(data, '"order:${order.id}":{"cash":500', '"order:${order.id}":{"cash":501')`;
  await rawSql(server.database, `update documents set data = ${forged}`);
  expect((await server.engine.audit("default")).problems).toMatchObject([{ code: "payments" }]);
  expect((await cli.verify()).problems).toMatchObject([{ code: "carried_mismatch" }]);
});

test("a guild's stray payment is still named once it is archived", async () => {
  const { hall, id, leader } = await openGuild(1);
  await leader.deposit(100);
  const cli = await archivistOf(hall);
  await cli.all();
  await hall.expectCleanAudit();
  const stray = { from: `guild:${id}`, to: MINT, currency: "coins", amount: 1, reason: "party" };
  await hall.call(
    script((ctx) => ctx.transfer(stray)),
    {},
    { player: leader.id },
  );
  await cli.all();
  expect((await hall.engine.audit("default")).problems).toMatchObject([
    { detail: expect.stringContaining("archived entries of party") },
  ]);
});

test("a guest whose only entries are archived is not taken for idle", async () => {
  const hall = await openServer();
  const [idle, busy] = [await hall.guest("Idle"), await hall.guest("Busy")];
  hall.clock.advance(1000);
  for (const amount of [5, -5]) await hall.as(busy.player.id).grant(amount);
  await (await archivistOf(hall)).all();
  hall.clock.advance(30 * DAY);
  await hall.engine.fireTimers();
  const statusOf = async ({ token }) => (await hall.send("GET /v1/players/me", { token })).status;
  expect([await statusOf(idle), await statusOf(busy)]).toEqual([401, 200]);
  await hall.expectCleanAudit();
});
