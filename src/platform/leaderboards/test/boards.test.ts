import fc from "fast-check";
import { expect, test } from "vitest";
import { shareOf } from "../rules/prizes.ts";
import { onBothDatabases, rawSql } from "../../../../test/support/databases.ts";
import { gemsOf, noticesOf, openTrack, passTo, race } from "../../../../test/support/racing.ts";
import { racing } from "../../../../test/support/racing.ts";

const prizes = [{ gems: 1000 }, { gems: 500 }, { gems: 101 }];
const today = { name: "Today", stat: "points", every: "day", prizes };
const MIDNIGHT = "2030-03-02T00:00:00.000Z";

async function score(hall, points) {
  await Promise.all(
    Object.entries(points).map(async ([id, points]) => {
      await hall.join(id);
      await race(hall, id, { points });
    }),
  );
}
const rowsOf = (places) => places.map(({ rank, player, score }) => `${rank} ${player.id} ${score}`);
const top = async (hall, board) =>
  rowsOf((await hall.call("GET /v1/leaderboards/{board}", { board })).data);
const periodOf = async (hall, board) =>
  (await hall.call("GET /v1/leaderboards/{board}/period", { board })).period;
const purses = (hall, ids) => Promise.all(ids.map((id) => gemsOf(hall, id)));
const kept = (hall, kind) => hall.engine.store.reader("default").scan(kind, "", 1000);

test("however players tie, a board pays no more than it declares, and a higher place no less", () => {
  const amounts = fc.array(fc.nat(10 ** 6), { maxLength: 8 });
  const property = fc.property(amounts, fc.array(fc.integer({ min: 1, max: 5 })), (gems, sizes) => {
    const declared = gems.toSorted((a, b) => b - a).map((gems) => ({ gems }));
    let [rank, paid, above] = [1, 0, Infinity];
    for (const size of sizes) {
      const share = shareOf(declared, { rank, size }).gems ?? 0;
      expect(share).toBeLessThanOrEqual(above);
      [rank, paid, above] = [rank + size, paid + share * size, share];
    }
    expect(paid).toBeLessThanOrEqual(gems.reduce((sum, each) => sum + each, 0));
  });
  fc.assert(property, { seed: 1 });
});

onBothDatabases("a daily board", (kind) => {
  test("ties keep their order, and a period that ended in an outage pays once", async () => {
    let hall = await openTrack({ leaderboards: { today } }, { kind });
    await score(hall, { cy: 50, "a.b:c": 70, bo: 50, di: 50, ed: 9, idle: 0 });
    const order = ["1 a.b:c 70", "2 bo 50", "2 cy 50", "2 di 50", "5 ed 9"];
    expect(await top(hall, "today")).toEqual(order);
    hall = await hall.restart();
    expect(await top(hall, "today")).toEqual(order);
    const own = await hall
      .as("di")
      .call("GET /v1/players/{id}/leaderboards/{board}", { board: "today" });
    expect(own.place).toMatchObject({ rank: 2, score: 50 });
    expect(await periodOf(hall, "today")).toEqual({
      every: "day",
      endsAt: MIDNIGHT,
      places: [1000, 500, 101].map((gems, at) => ({ from: at + 1, to: at + 1, gives: { gems } })),
      prizes,
      last: null,
    });

    await hall.close();
    hall.clock.set("2030-03-20T08:00:00Z");
    hall = await hall.restart();
    await race(hall, "ed", { points: 500 });
    await hall.engine.fireTimers();
    hall = await hall.restart();
    await hall.engine.fireTimers();
    expect(await purses(hall, ["a.b:c", "bo", "cy", "di", "ed"])).toEqual([1000, 200, 200, 200, 0]);
    expect(await top(hall, "today")).toEqual(["1 ed 500"]);
    const { last } = await periodOf(hall, "today");
    expect([last.endedAt, ...rowsOf(last.winners)]).toEqual([MIDNIGHT, ...order.slice(0, 3)]);
    expect(await kept(hall, "period_score")).toHaveLength(1);
    const tallied = await rawSql(
      hall.database,
      "select distinct list from tallies where list like 'board:today%'",
    );
    expect(tallied).toEqual([{ list: "board:today.day-2030-03-20" }]);
    expect(await noticesOf(hall, "board_closed")).toHaveLength(1);
    expect(hall.errors).toEqual([]);
    await hall.expectCleanAudit();
  });
});

test("a tie of hundreds is paid in pieces, and leaves no row behind", async () => {
  const hall = await openTrack({ leaderboards: { today } });
  const ids = Array.from({ length: 450 }, (_, index) => `p${index}`);
  await score(hall, Object.fromEntries(ids.map((id) => [id, 7])));
  await passTo(hall, MIDNIGHT);
  expect(new Set(await purses(hall, ids))).toEqual(new Set([3]));
  expect(await kept(hall, "period_score")).toEqual([]);
  const list = "board:today.day-2030-03-01";
  expect(await hall.engine.store.reader("default").list(list, undefined, 1)).toEqual([]);
  expect((await kept(hall, "timer")).map(({ id }) => id).join()).not.toContain(list);
});

test("an event that ends for good at noon and a daily board each pay once", async () => {
  const cup = {
    stat: "best_time",
    order: "lowest",
    until: "2030-03-02T12:00:00Z",
    prizes: [{ gems: 7 }],
  };
  const hall = await openTrack({ leaderboards: { today, cup } });
  await score(hall, { ann: 0, bob: 0 });
  await passTo(hall, "2030-03-02T11:00:00Z");
  await race(hall, "bob", { seconds: 41.5, points: 3 });
  await passTo(hall, cup.until);
  expect(await purses(hall, ["ann", "bob"])).toEqual([0, 7]);

  await race(hall, "ann", { seconds: 1, points: 4 });
  expect(await top(hall, "cup")).toEqual([]);
  await passTo(hall, "2030-03-03T00:00:00Z");
  await passTo(hall, "2030-03-09T00:00:00Z");
  expect(await purses(hall, ["ann", "bob"])).toEqual([1000, 507]);
  expect((await hall.as("ann").chat(".top cup")).text).toBe("This board has ended for good.");
});

test("a clock that is behind cannot reopen a closed period", async () => {
  const hall = await openTrack({ leaderboards: { today } });
  await score(hall, { ann: 5 });
  await passTo(hall, MIDNIGHT);
  hall.clock.advance(-1000);
  await race(hall, "ann", { points: 5 });
  await passTo(hall, MIDNIGHT);
  expect(await gemsOf(hall, "ann")).toBe(1000);
});

test("a score that is still being committed when the period ends wins its prize", async () => {
  const hall = await openTrack({ leaderboards: { today } });
  await score(hall, { ann: 5, bob: 0 });
  const { store } = hall.engine;
  const { commit } = store;
  let closing;
  store.commit = async (...order) => {
    store.commit = commit;
    closing = passTo(hall, MIDNIGHT);
    await new Promise((decided) => setTimeout(decided, 50));
    return commit(...order);
  };
  await race(hall, "bob", { points: 9 });
  await closing;
  expect(await purses(hall, ["ann", "bob"])).toEqual([500, 1000]);
});

test("a full purse keeps nobody else from their prize", async () => {
  const hall = await openTrack({ leaderboards: { today } });
  await score(hall, { ann: 5, bob: 4 });
  await hall.as("ann").grant(10 ** 15 - 1, "gems");
  await passTo(hall, MIDNIGHT);
  expect(await purses(hall, ["ann", "bob"])).toEqual([10 ** 15, 500]);
});

test("a board that leaves the content pays nothing, and its rows still go", async () => {
  let hall = await openTrack({ leaderboards: { today } });
  await score(hall, { ann: 5 });
  hall = await hall.restart({ content: racing(), database: hall.database });
  await passTo(hall, MIDNIGHT);
  expect(await kept(hall, "period_score")).toEqual([]);
});

test("chat shows the end, the prizes and the last winners", async () => {
  const hall = await openTrack({ leaderboards: { today } });
  await score(hall, { ann: 5 });
  await passTo(hall, MIDNIGHT);
  const { moment, fields } = await hall.as("ann").chat(".top today");
  expect(moment.at).toBe("2030-03-03T00:00:00.000Z");
  expect(fields.map(({ value }) => value)).toEqual([
    "🥇 1,000 Gems\n🥈 500 Gems\n🥉 101 Gems",
    "🥇 ann · 5 · 1,000 Gems",
  ]);
  expect(await periodOf(hall, "hokm_season")).toMatchObject({ endsAt: "2030-04-01T00:00:00.000Z" });
  expect(await periodOf(hall, "xp")).toBeNull();
});
