import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { buttonOf, codeOf, openCookieHall } from "../../../../test/support/cookies.ts";
import { openServer } from "../../../../test/support/hall.ts";
import { betsOf, exposureOf, payoutOfAll, riskOf, stakeOf, totalOf } from "./rules/bets.ts";
import { colourOf, payoutOf, SPOTS, WHEEL, wins } from "./rules/wheel.ts";
import { rouletteSettings } from "./settings.ts";

const { pays } = rouletteSettings.defaults;
const NUMBERS = Array.from({ length: 37 }, (_, number) => number);
const NO_SHARES = { vaultLimit: { wagerPercent: 0, winPercent: 0 } };

const chips = (wager, ...spots) => spots.map((on) => ({ on: String(on), wager }));
const spin = (player, bets) => player.post("roulette/spins", { bets });
const anyBets = (most) =>
  fc.array(
    fc.record({ on: fc.constantFrom("0", ...SPOTS), wager: fc.integer({ min: 10, max: most }) }),
    { minLength: 1, maxLength: 60, size: "max" },
  );

test("the wheel has each number once, in a real wheel's colours", () => {
  expect(WHEEL.toSorted((a, b) => a - b)).toEqual(NUMBERS);
  expect(NUMBERS.filter((number) => colourOf(number) === "red")).toEqual([
    1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36,
  ]);
});

test.each(SPOTS)("%s returns 36 in 37, and only zero wins on zero", (bet) => {
  expect(NUMBERS.reduce((sum, number) => sum + payoutOf(pays, bet, number, 1), 0)).toBe(36);
  expect(payoutOf(pays, bet, 0, 10)).toBe(bet === "zero" ? 360 : 0);
  expect(exposureOf(pays, chips(12_345, bet))).toBe(12_345);
});

test.each([
  [1, "1 red odd low dozen1 column1"],
  [12, "12 red even low dozen1 column3"],
  [18, "18 red even low dozen2 column3"],
  [19, "19 red odd high dozen2 column1"],
  [26, "26 black even high dozen3 column2"],
])("%i wins %s", (number, spots) => {
  expect(new Set(SPOTS.filter((spot) => wins(spot, number)))).toEqual(new Set(spots.split(" ")));
});

test("any mix of bets returns 36 in 37, and risks just its best outcome", () => {
  const property = fc.property(anyBets(1e9), (placed) => {
    const stake = stakeOf(placed);
    const payouts = NUMBERS.map((number) => payoutOfAll(pays, betsOf(stake), number));
    expect(payouts.reduce((a, b) => a + b)).toBe(36 * totalOf(placed));
    expect(riskOf(pays, stake)).toBe(Math.max(0, Math.max(...payouts) - stake.wager));
  });
  fc.assert(property, { seed: 3 });
});

test("no mix of bets leaves the vault unable to pay, and none that it could pay is refused", async () => {
  const settings = { saucer: NO_SHARES };
  const { hall, ann, rig, vault } = await openCookieHall({ ann: 1e9 }, { settings });
  const seen = new Set();
  const margin = fc.constantFrom(-500, -1, 0, 1, 500);
  const property = fc.asyncProperty(anyBets(5000), margin, async (bets, spare) => {
    const gains = NUMBERS.map((at) => payoutOfAll(pays, betsOf(stakeOf(bets)), at) - totalOf(bets));
    const best = Math.max(...gains);
    const free = Math.max(0, best + spare);
    const amount = free - (await vault()).free;
    if (amount !== 0) await hall.call("POST /v1/staff/vault", { amount, reason: "A test" });

    if (best <= free) rig.pocket(gains.indexOf(best));
    const code = await codeOf(spin(ann, bets));
    seen.add(code);
    expect(code).toBe(best <= free ? "ok" : "vault_too_low");
    expect((await vault()).free).toBe(code === "ok" ? free - best : free);
  });
  await fc.assert(property, { seed: 5, numRuns: 80 });
  expect(seen.size).toBe(2);
  await hall.expectCleanAudit();
});

test("the first win on zero takes the badge", async () => {
  const { ann, rig } = await openCookieHall({ ann: 100 });
  rig.pocket(0);
  const { result, unlocked } = await ann.post("roulette", { wager: 10, bet: "zero" });
  expect(result).toMatchObject({ wager: 10, payout: 360, number: 0 });
  expect(unlocked).toContain("first_zero");
});

test("a spin is one round, which is run back whole, on the web or in chat", async () => {
  const { ann, rig } = await openCookieHall({ ann: 1000 });
  rig.pocket(17);
  const { result } = await spin(ann, [...chips(10, 17, 0, 17), ...chips(50, "column2")]);
  expect(result).toMatchObject({ wager: 80, payout: 870, number: 17, bet: "column2" });
  rig.pocket(0);
  const again = await ann.post("roulette/replays", { round: result.round });
  expect(again.result).toMatchObject({ wager: 80, payout: 360, bets: result.bets });
  rig.pocket(1);
  const screen = await ann.chat(".again");
  expect(screen.text).toContain("You placed 3 bets.\nYou lose 80.");
  expect(screen.buttons[0].map(({ label }) => label)).toEqual(["Run It Back"]);
  expect((await ann.read()).stats).toMatchObject({ roulette_rounds: 3, roulette_wins: 2 });
  expect(await ann.call("GET /v1/players/{id}/roulette")).toEqual({ numbers: [1, 0, 17] });
});

test("covering the table makes no wins, no streak and little volume", async () => {
  const { hall, ann, bob, rig } = await openCookieHall({ ann: 5000, bob: 5000 });
  const unlocked = [];
  for (const number of [0, 1, 2, 3, 4, 5]) {
    rig.pocket(number);
    unlocked.push(...(await spin(ann, chips(19, ...NUMBERS.slice(0, 35)))).unlocked);
  }
  expect(unlocked).toEqual(["first_wager"]);
  const { stats } = await ann.read();
  expect(stats).toMatchObject({ saucer_wagered: 6 * 70, roulette_covered_gains: 6 * 19 });
  expect(stats.saucer_win_streak ?? stats.saucer_wins ?? 0).toBe(0);

  rig.pocket(0);
  await spin(bob, chips(190, "red", "black"));
  expect((await bob.read()).stats).toMatchObject({ saucer_wagered: 20, saucer_lost: 380 });
  await hall.expectCleanAudit();
});

test("covering the table does not send a maker's own event of that id", async () => {
  const content = {
    events: { roulette_table_covered: { gain: "integer" } },
    stats: { mine: { on: "roulette_table_covered", fold: "count" } },
  };
  for (const own of [{ content }, { features: [{ id: "mine", content }] }]) {
    const { ann, rig } = await openCookieHall({ ann: 5000 }, own);
    rig.pocket(1);
    expect((await spin(ann, chips(19, ...NUMBERS.slice(0, 35)))).result.payout).toBe(36 * 19);
    expect((await ann.read()).stats.mine ?? 0).toBe(0);
  }
});

test("a whole balance on bets that cancel out is no All-In", async () => {
  const { ann, rig } = await openCookieHall({ ann: 100 });
  rig.pocket(1);
  const { result } = await spin(ann, chips(50, "red", "black"));
  rig.pocket(1);
  await ann.post("roulette/replays", { round: result.round });
  rig.pocket(1);
  await spin(ann, chips(50, "red", 7));
  expect((await ann.read()).stats).toMatchObject({ roulette_rounds: 3, saucer_all_ins: 1 });
});

test("limits hold for the whole spin, and the least wager for each bet", async () => {
  const settings = { saucer: { mostWager: 100 } };
  const { hall, ann, bob } = await openCookieHall({ ann: 1000, bob: 30 }, { settings });
  expect(await codeOf(spin(ann, chips(60, "red", "odd")))).toBe("table_limit");
  expect(await codeOf(spin(ann, chips(9, "red", "odd")))).toBe("invalid_wager");
  expect(await codeOf(spin(bob, chips(20, "red", "odd")))).toBe("insufficient_funds");
  await ann.chat(".limits loss 50");
  expect(await codeOf(spin(ann, chips(30, "red", "black")))).toBe("loss_limit");
  await hall.call("PUT /v1/staff/settings/{key}", { key: "features.roulette", value: false });
  expect(await codeOf(spin(ann, chips(10, "red")))).toBe("feature_off");
  expect([await ann.cookies(), await bob.cookies()]).toEqual([1000, 30]);
});

test("a bad or huge list of bets is a 400 that says little", async () => {
  const { hall, ann } = await openCookieHall({ ann: 5000 }, { open: openServer });
  const post = (bets) => hall.send("POST /v1/players/ann/roulette/spins", { body: { bets } });
  const lists = [
    ...[undefined, "red", [], [null], [{ on: 17, wager: 10 }], [{ on: "red" }]],
    ...[37, "00", "07", "dozen4", "red:10 17:10", "__proto__"].map((on) => chips(10, on)),
    ...[0, -10, 10.5, "10", 1e300].map((wager) => chips(wager, "red")),
    chips(1e15, "red", "black"),
    chips(10, ...Array(101).fill("red")),
    Array(80_000).fill({}),
  ];
  for (const bets of lists) {
    const { status, body } = await post(bets);
    expect([status, body.code]).toEqual([400, "invalid_input"]);
    expect(JSON.stringify(body).length).toBeLessThan(2000);
  }
  expect(await ann.cookies()).toBe(5000);
  expect((await post(chips(10, ...Array(100).fill("red")))).body.result.wager).toBe(1000);
});

describe("in chat", () => {
  test.each([".roulette 100 17", ".رولت ۱۰۰ ۱۷", ".roulette dozen2 100"])(
    "%s wins",
    async (text) => {
      const { ann, rig } = await openCookieHall({ ann: 100 });
      rig.pocket(17);
      await ann.chat(text);
      expect(await ann.cookies()).toBe(text.includes("dozen") ? 300 : 3600);
    },
  );

  test("five buttons stay, and a sixth asks for a number, before or after the wager", async () => {
    const { ann, rig } = await openCookieHall({ ann: 100 });
    const menu = await ann.chat(".roulette");
    expect(menu.buttons[0]).toHaveLength(5);
    const wagers = await ann.chat(`${buttonOf(menu, "A number…").command} 17`);
    expect(wagers.text).toContain("Your bet: 17.");
    rig.pocket(17);
    expect((await ann.chat(buttonOf(wagers, "10").command)).text).toContain("You win 350!");
    rig.pocket(5);
    const { command } = buttonOf(await ann.chat(".roulette 20"), "A number…");
    expect((await ann.chat(`${command} 5`)).text).toContain("You win 700!");
  });
});
