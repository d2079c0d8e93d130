import { expect, test } from "vitest";
import { onBothDatabases } from "../../../../test/support/databases.ts";
import { openHall } from "../../../../test/support/hall.ts";
import { between, DAY, HOUR, MINUTE, pick, Refusal, seededRandom } from "../../../engine/index.ts";
import { SYSTEM } from "../../../engine/index.ts";
import { readDays } from "../health.ts";
import { withoutReversedImports } from "../rules/flows.ts";

const health = (hall, days = 3, currency = "cookies") =>
  hall.call("GET /v1/staff/economy", { currency, days });
const funnels = async (hall) => (await hall.call("GET /v1/staff/funnels", {})).data;
const give = (from, to, amount) =>
  from.call("POST /v1/players/{id}/transfers", { to: to.id, currency: "cookies", amount });

function expectRefusal(error) {
  if (!(error instanceof Refusal)) throw error;
}

onBothDatabases("the daily figures", (kind) => {
  test("agree with the balances after each day of play, however many count at once", async () => {
    const hall = await openHall({ kind });
    const random = seededRandom(7);
    const players = await Promise.all(["ann", "bob", "cyd", "dee"].map((id) => hall.join(id)));
    await Promise.all(players.map((player) => player.grant(5000, "cookies")));
    const closes = [];
    for (let day = 0; day < 3; day++) {
      hall.clock.advance(DAY);
      const present = players.slice(day + 1);
      for (let round = 0; round < 3; round++) {
        const plays = present.flatMap((player) => [
          player.call("POST /v1/players/{id}/slots", { wager: between(random, 10, 200) }),
          player.call("POST /v1/players/{id}/bakery"),
          give(player, pick(random, players), 5),
        ]);
        await Promise.all(plays.map((play) => play.catch(expectRefusal)));
        await Promise.all([health(hall), health(hall)]);
      }
      const held = await Promise.all(players.map(async (p) => (await p.read()).balances.cookies));
      closes.push({
        date: `2030-03-0${day + 2}`,
        supply: held.reduce((a, b) => a + b),
        vault: (await hall.call("GET /v1/vault", {})).balance,
        active: present.length,
      });
    }

    const { days, sources, sinks, growth } = await health(hall);
    expect(growth).toEqual({ opening: 20_000, amount: days[2].supply - 20_000 });
    expect(days).toMatchObject(closes);
    expect(days[2].sources - days[2].sinks).toBe(days[2].supply - days[1].supply);
    expect(sinks).toMatchObject([{ reason: "wager:slots", label: "Wager: Slots" }]);
    expect(sources.map(({ label }) => label)).toContain("Bakery");
    await hall.expectCleanAudit();
  });
});

test("a timer counts by the realm's day, and a grant makes nobody active", async () => {
  const hall = await openHall({ content: { realm: { timeZone: "Asia/Tehran" } } });
  const ann = await hall.join("ann");
  hall.clock.advance(9 * HOUR);
  await Promise.all(Array.from({ length: 1100 }, () => ann.grant(1)));
  hall.clock.advance(MINUTE);
  await hall.engine.fireTimers();
  const { days } = await hall.call(readDays, { currency: "coins", days: 2 }, { caller: SYSTEM });
  expect(days).toMatchObject([
    { date: "2030-03-01", supply: 1000, active: 0 },
    { date: "2030-03-02", supply: (await ann.read()).balances.coins, active: 0 },
  ]);
  await expect(health(hall, 3, "gems")).rejects.toThrow("unknown_currency");
  await expect(ann.call("GET /v1/staff/economy", { currency: "coins" })).rejects.toThrow(
    "forbidden",
  );
});

test("three accounts that give one player most of what they have are listed for 30 days", async () => {
  const hall = await openHall();
  const names = ["boss", "friend", "alt1", "alt2", "alt3"];
  const [boss, friend, ...alts] = await Promise.all(names.map((id) => hall.join(id)));
  await Promise.all([friend, ...alts].map((player) => player.grant(100, "cookies")));
  await Promise.all([give(friend, boss, 49), give(alts[0], boss, 100), give(alts[1], boss, 90)]);
  await give(alts[2], boss, 30);
  expect(await funnels(hall)).toEqual([]);

  hall.clock.advance(DAY);
  await give(alts[2], boss, 30);
  const [funnel, ...others] = await funnels(hall);
  expect([funnel.player.id, funnel.amount, others]).toEqual(["boss", 250, []]);
  expect(funnel.feeders.map(({ player, gifts, kept }) => [player.name, gifts, kept])).toEqual([
    ["alt1", 1, 0],
    ["alt2", 1, 10],
    ["alt3", 2, 40],
  ]);
  hall.clock.advance(28 * DAY);
  expect(await funnels(hall)).toHaveLength(1);
  hall.clock.advance(DAY);
  expect(await funnels(hall)).toEqual([]);
});

test("the vault is topped up, and drained only of what is free", async () => {
  const hall = await openHall();
  const ann = await hall.join("ann");
  await ann.grant(50_000, "cookies");
  await ann.call("POST /v1/players/{id}/slots", { wager: 1000 });
  const deal = () => ann.call("POST /v1/players/{id}/blackjack", { wager: 100 });
  while ((await deal()).result.status !== "open");

  const adjust = async (amount) => (await hall.call("POST /v1/staff/vault", { amount })).result;
  const { free, jackpot, reserved } = await adjust(500);
  expect(Math.min(jackpot, reserved)).toBeGreaterThan(0);
  await expect(adjust(-free - 1)).rejects.toMatchObject({
    code: "vault_spoken_for",
    params: { free },
  });
  expect(await adjust(-free)).toMatchObject({ free: 0, balance: jackpot + reserved });
  expect((await health(hall)).days[2].vault).toBe(jackpot + reserved);
  await hall.expectCleanAudit();
});

test("an import leaves the figures as far as it was taken back", () => {
  const day = (sources, sinks = {}) => ({ sources, sinks, vault: 0, active: 0 });
  const newestFirst = [
    day({ import: 70 }),
    day({ bakery: 5 }, { import_reversal: 9e9, purchase: 3 }),
    day({ import: 9e9 + 40 }),
  ];
  expect(withoutReversedImports(newestFirst)).toEqual([
    day({ import: 70 }),
    day({ bakery: 5 }, { purchase: 3 }),
    day({ import: 40 }),
  ]);
});
