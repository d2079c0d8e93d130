import fc from "fast-check";
import { expect, test } from "vitest";
import { openCookieHall } from "../../../../test/support/cookies.ts";
import { payReels, returnOf } from "./rules.ts";
import { slotSettings } from "./settings.ts";

const machine = slotSettings.defaults;
const DIAMONDS = ["diamond", "diamond", "diamond"];

test("the table returns 7,547 in 8,000", () => {
  expect(returnOf(machine)).toEqual({ returned: 7547, staked: 8000 });
});

test("no wager returns 100%, even with the jackpot full", () => {
  const property = fc.property(fc.integer({ min: 10, max: 20_000 }), (wager) => {
    const { returned, staked } = returnOf(
      machine,
      (reels) => payReels(machine, reels, wager, 400_000).payout,
    );
    expect(returned).toBeLessThan(staked * wager);
  });
  fc.assert(property, { seed: 1, examples: [[10], [1000], [10_099]] });
});

test.each([
  ["lemon lemon lemon", 40],
  ["lemon star lemon", 0],
  ["cherry cherry lemon", 10],
  ["lemon cookie cookie", 10],
  ["star diamond star", 20],
  ["diamond diamond star", 30],
  ["star star star", 500],
  ["diamond star cookie", 0],
])("%s pays %i for 10", (reels, payout) => {
  expect(payReels(machine, reels.split(" "), 10, 0).payout).toBe(payout);
});

test("the jackpot stops growing at its cap, and is won in proportion below 1,000", () => {
  expect(payReels(machine, ["lemon", "star", "cookie"], 5000, 399_990).jackpot).toBe(400_000);
  expect(payReels(machine, DIAMONDS, 10, 999)).toEqual({
    payout: 1009,
    jackpotWon: 9,
    jackpot: 990,
  });
  expect(payReels(machine, DIAMONDS, 2000, 980)).toMatchObject({ jackpotWon: 1000, jackpot: 0 });
});

test("the jackpot is fed outside the free balance, and paid out of itself", async () => {
  const { hall, ann, rig, vault } = await openCookieHall({ ann: 6000 });
  rig.reels("lemon cherry star diamond diamond diamond");
  await ann.post("slots", { wager: 2000 });
  expect(await vault()).toMatchObject({ balance: 1_002_000, free: 1_001_980, jackpot: 20 });
  const screen = await ann.chat(".slots 1000");
  expect(screen.frames).toEqual(["🌀 │ 🌀 │ 🌀", "💎 │ 🌀 │ 🌀", "💎 │ 💎 │ 🌀"]);
  expect(screen.text).toContain("JACKPOT! 30 cookies");
  expect(screen.fields[0].value).toContain("Jackpot!");
  expect(await vault()).toMatchObject({ balance: 902_970, free: 902_970, jackpot: 0 });
  await hall.expectCleanAudit();
});
