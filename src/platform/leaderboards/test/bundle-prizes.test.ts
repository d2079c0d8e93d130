import fc from "fast-check";
import { expect, test } from "vitest";
import { rawSql } from "../../../../test/support/databases.ts";
import { openTrack, passTo, race } from "../../../../test/support/racing.ts";
import { command, Nothing, periodResults, rangeOf } from "../../../engine/index.ts";
import { timers } from "../../../engine/scheduler/timers.ts";
import { SWEPT_AT_ONCE, sweepPeriod } from "../closing.ts";
import { shareOf } from "../rules/prizes.ts";

const prizes = { 1: { gems: 100, car: 1, nitro: 4 }, "2-1000": { gems: 11, nitro: 1 } };
const leaderboards = { cup: { name: "Cup", stat: "points", every: "day", prizes } };
const periodOf = async (hall) =>
  (await hall.call("GET /v1/leaderboards/{board}/period", { board: "cup" })).period;

async function openCup(scores) {
  const hall = await openTrack({ leaderboards });
  for (const [id, points] of Object.entries(scores)) {
    await hall.join(id);
    await race(hall, id, { points });
  }
  return hall;
}

test("a board pays whole bundles, shows equal places as one, and leaves word in the inbox", async () => {
  const hall = await openCup({ ann: 9, bob: 5 });
  expect((await periodOf(hall)).places).toEqual([
    { from: 1, to: 1, gives: prizes[1] },
    { from: 2, to: 1000, gives: prizes["2-1000"] },
  ]);
  const ann = hall.as("ann");
  expect((await ann.chat(".top cup")).fields[0].value).toBe(
    "🥇 100 Gems, Car 2, and 4 × Nitro\n2–1,000. 11 Gems and Nitro",
  );
  await passTo(hall, "2030-03-02T00:00:01Z");
  expect(await ann.read()).toMatchObject({
    balances: { gems: 100 },
    stock: { nitro: 4 },
    items: expect.arrayContaining(["car"]),
  });
  expect((await ann.call("GET /v1/players/{id}/inbox")).data).toMatchObject([
    { text: "You finished number 1: Cup", gained: prizes[1], claimed: true },
  ]);
  await hall.expectCleanAudit();
});

test("a tie splits what it can, and the items that are left go to those listed first", async () => {
  const hall = await openCup({ bob: 9, ann: 9 });
  await passTo(hall, "2030-03-02T00:00:01Z");
  const shares = [
    { gems: 55, car: 1, nitro: 3 },
    { gems: 55, nitro: 2 },
  ];
  expect((await periodOf(hall)).last.winners.map(({ gives }) => gives)).toEqual(shares);
  for (const [at, id] of ["ann", "bob"].entries()) {
    const [{ gained }] = (await hall.as(id).call("GET /v1/players/{id}/inbox")).data;
    expect(gained).toEqual(shares[at]);
  }
});

test("a tie that is paid in several steps gets each item once", async () => {
  const cup = { ...leaderboards.cup, prizes: [{ car: 1, nitro: SWEPT_AT_ONCE + 1 }] };
  const hall = await openTrack({ leaderboards: { cup } });
  const ids = Array.from({ length: SWEPT_AT_ONCE + 2 }, (_, at) => `p${at}`);
  await Promise.all(ids.map((id) => hall.join(id).then(() => race(hall, id))));
  await passTo(hall, "2030-03-02T00:00:01Z");
  await hall.engine.fireTimers();
  const sql = `select currency, count(*) as paid from entries where reason = 'prize:cup'
    group by currency order by currency`;
  expect(await rawSql(hall.database, sql)).toEqual([
    { currency: "item:car", paid: 1 },
    { currency: "item:nitro", paid: SWEPT_AT_ONCE + 1 },
  ]);
});

test("no tie can gain more than its places declare", () => {
  const amount = fc.tuple(fc.nat(50), fc.nat(50)).map(([min, more]) => ({ min, max: min + more }));
  const places = fc.array(fc.record({ gold: fc.oneof(fc.nat(50), amount) }));
  const tie = fc.record({
    rank: fc.integer({ min: 1, max: 9 }),
    size: fc.integer({ min: 1, max: 9 }),
  });
  const most = ({ gold = 0 }) => rangeOf(gold).max;
  fc.assert(
    fc.property(places, tie, (all, { rank, size }) => {
      const declared = all.slice(rank - 1, rank - 1 + size).reduce((sum, it) => sum + most(it), 0);
      expect(most(shareOf(all, { rank, size }))).toBe(Math.floor(declared / size));
    }),
    { seed: 1 },
  );
});

test("a timer and a result that hold only money, as the first release's do, still pay and show", async () => {
  const hall = await openCup({ ann: 9 });
  const run = async (ctx) => {
    const [timer] = (await ctx.list("timers", { limit: 100 })).filter(({ id }) =>
      id.includes("cup"),
    );
    const { input } = await ctx.get(timers, timer.id);
    const [{ sort }] = await ctx.list(timer.id.replace("close ", ""), { limit: 1 });
    const won = { rank: 1, prize: { gems: 7 } };
    const winners = [{ ...won, subject: "player:ann", score: 9 }];
    ctx.put(periodResults, "cup", { period: input.period, endedAt: ctx.now, winners });
    const sweep = { ...input, awards: [{ ...won, sort }] };
    ctx.schedule("sweep", { at: ctx.now, command: sweepPeriod, input: sweep });
    return {};
  };
  await hall.call(
    command({ name: "plant", access: "key", input: Nothing, result: Nothing, run }),
    {},
  );
  await passTo(hall, "2030-03-02T00:00:01Z");
  expect((await hall.as("ann").read()).balances.gems).toBe(7);
  expect((await periodOf(hall)).last.winners).toMatchObject([{ gives: { gems: 7 } }]);
});
