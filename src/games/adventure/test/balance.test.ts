import { expect, test } from "vitest";
import { earnings, fightMany, huntOdds, PLAYERS, rules } from "../../../../bench/adventure.ts";
import { PLANNERS, TEAMS, waryHuntProfit } from "../../../../bench/adventure.ts";
import { seededRandom } from "../../../engine/index.ts";

test.each(["generated", "rivals", "mirror"])("a starter wins 55 to 70% against %s", (against) => {
  const { winRate } = fightMany(TEAMS.starter, against, 2000, seededRandom(1));
  expect(winRate).toBeGreaterThan(0.55);
  expect(winRate).toBeLessThan(0.7);
});

test.each(["generated", "rivals"])("a late team wins 97% against %s, 100 in a row", (against) => {
  const { winRate, bestStreak } = fightMany(TEAMS.late, against, 1000, seededRandom(1));
  expect(winRate).toBeGreaterThanOrEqual(0.97);
  expect(bestStreak).toBeGreaterThanOrEqual(100);
});

test("a thoughtful plan is far ahead of the automatic battle, and a careless one behind it", () => {
  const [automatic, careless, thoughtful] = Object.values(PLANNERS).map(
    (planner) => fightMany(TEAMS.starter, "generated", 800, seededRandom(1), planner).winRate,
  );
  expect(careless).toBeLessThan(automatic - 0.05);
  expect(thoughtful).toBeGreaterThan(automatic + 0.15);
});

test("hunts follow their odds, to within four standard errors", () => {
  const hunts = 30_000;
  const shares = huntOdds(hunts, seededRandom(1));
  const odds = { common: 58.9, uncommon: 25, rare: 10, epic: 4, mythic: 1.5, legendary: 0.5 };
  const rest = { fabled: 0.09, boundless: 0.01, lootbox: 4 };
  for (const [what, percent] of Object.entries({ ...odds, ...rest })) {
    const p = percent / 100;
    expect(Math.abs((shares[what] ?? 0) - p), what).toBeLessThan(
      4 * Math.sqrt((p * (1 - p)) / hunts),
    );
  }
});

test("a lootbox has better odds than a hunt of every rarity or above", () => {
  const all = Object.values(rules.rarities);
  const from = (start, odds) => all.slice(start).reduce((sum, rarity) => sum + rarity[odds], 0);
  expect(from(0, "lootbox")).toBeCloseTo(from(0, "hunt"));
  for (let start = 1; start < all.length; start++) {
    expect(from(start, "lootbox")).toBeGreaterThan(from(start, "hunt"));
  }
});

test("once the fresh hunts are gone, hunting and selling makes nothing", () => {
  expect(waryHuntProfit(500, seededRandom(1))).toBe(0);
});

test.each([
  ["new", "thoughtful"],
  ["late", "automatic"],
])("a %s player's typical best hour of %s battles earns under 4,500", (player, battles) => {
  const { firstHourMedian, secondHour } = earnings(
    PLAYERS[player],
    11,
    seededRandom(1),
    PLANNERS[battles],
  );
  expect(firstHourMedian).toBeLessThan(4500);
  expect(secondHour).toBeLessThan(1000);
});
