import { expect, test } from "vitest";
import { openCookieHall } from "../../../../test/support/cookies.ts";
import { BETS, colourOf, payoutOf, WHEEL } from "./rules.ts";
import { rouletteSettings } from "./settings.ts";

const { pays } = rouletteSettings.defaults;
const NUMBERS = Array.from({ length: 37 }, (_, number) => number);

test("the wheel has each number once, in a real wheel's colours", () => {
  expect(WHEEL.toSorted((a, b) => a - b)).toEqual(NUMBERS);
  expect(NUMBERS.filter((number) => colourOf(number) === "red")).toEqual([
    1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36,
  ]);
});

test.each(BETS)("%s returns 36 in 37, and only zero wins on zero", (bet) => {
  expect(NUMBERS.reduce((sum, number) => sum + payoutOf(pays, bet, number, 1), 0)).toBe(36);
  expect(payoutOf(pays, bet, 0, 10)).toBe(bet === "zero" ? 360 : 0);
});

test("the first win on zero takes the badge", async () => {
  const { ann, rig } = await openCookieHall({ ann: 100 });
  rig.pocket(0);
  const { result, unlocked } = await ann.post("roulette", { wager: 10, bet: "zero" });
  expect(result).toMatchObject({ wager: 10, payout: 360, number: 0 });
  expect(unlocked).toContain("first_zero");
});
