import { expect, test } from "vitest";
import { between, DAY, HOUR, MINUTE, pick, seededRandom } from "../../../engine/index.ts";
import { buttonOf, codeOf, openCookieHall } from "../../../../test/support/cookies.ts";
import { strikeIn } from "../../../../test/support/strike.ts";

const setLimit = async (player, limit) =>
  (await player.call("PUT /v1/players/{id}/limits/loss", { limit })).result;
const limitsOf = (player) => player.call("GET /v1/players/{id}/limits");

test.each([1, 2])("seed %i never loses more than the limit in a day", async (seed) => {
  const limit = 400;
  const { hall, ann } = await openCookieHall({ ann: 5000 }, { seed });
  const [random, strike] = [seededRandom(seed), strikeIn(hall)];
  await setLimit(ann, limit);
  const wager = () => between(random, 10, 250);
  const hand = async () =>
    (await ann.call("GET /v1/players/{id}/blackjack")).hand ?? { id: "1", turn: 1 };
  const moves = [
    () => ann.post("slots", { wager: wager() }),
    () => ann.post("roulette", { wager: wager(), bet: "zero" }),
    () => ann.post("blackjack", { wager: wager() }),
    async () => ann.move(await hand(), pick(random, ["double", "hit"])),
    () => ann.post("heists", { approach: pick(random, ["sneak", "smash"]) }),
    () => strike.open("ann"),
    () => ann.chat(".again"),
  ];

  let [day, opening, refusals] = [undefined, 0, 0];
  for (let step = 0; step < 60; step++) {
    hall.clock.advance(pick(random, [MINUTE, MINUTE, 20 * MINUTE, 5 * HOUR]));
    const today = Math.floor(hall.clock.now() / DAY);
    if (today !== day) [day, opening] = [today, await ann.cookies()];
    await hall.engine.fireTimers();
    const codes = await Promise.all([1, 2].map(() => codeOf(pick(random, moves)())));
    refusals += codes.filter((code) => code === "loss_limit").length;
    expect(opening - (await ann.cookies())).toBeLessThanOrEqual(limit);
  }
  expect(refusals).toBeGreaterThan(0);
  await hall.expectCleanAudit();
});

test("a limit counts earlier losses and open stakes, tightens at once and loosens in a day", async () => {
  const { hall, rig, ann } = await openCookieHall({ ann: 5000 });
  hall.clock.set("2030-03-01T23:30:00Z");
  rig.pocket(1);
  await ann.post("roulette", { wager: 100, bet: "zero" });
  rig.cards("5S 6D 6S TD");
  const hand = (await ann.post("blackjack", { wager: 150 })).result;
  expect(await setLimit(ann, 300)).toMatchObject({ lostToday: 250, left: 50 });
  expect(await codeOf(ann.move(hand, "double"))).toBe("loss_limit");

  const next = { lossLimit: null, at: "2030-03-02T23:30:00.000Z" };
  expect(await setLimit(ann, null)).toMatchObject({ lossLimit: 300, next });
  hall.clock.advance(40 * MINUTE);
  expect(await limitsOf(ann)).toMatchObject({ lostToday: 150, left: 150, next });
  expect(await setLimit(ann, 200)).toMatchObject({ lossLimit: 200, next: null });
  await setLimit(ann, 900);
  hall.clock.advance(DAY - 1);
  expect((await limitsOf(ann)).lossLimit).toBe(200);
  hall.clock.advance(1);
  expect(await limitsOf(ann)).toMatchObject({ lossLimit: 900, next: null });
});

test("an exclusion, asked for in chat, closes every stake and can only grow", async () => {
  const { hall, rig, ann } = await openCookieHall({ ann: 5000 });
  rig.cards("5S 6D 6S TD");
  const hand = (await ann.post("blackjack", { wager: 10 })).result;
  const warning = await ann.chat(".limits exclude 7");
  expect([warning.private, (await limitsOf(ann)).excludedUntil]).toEqual([true, null]);
  expect((await ann.chat(buttonOf(warning, "Shut me out for 7 days").command)).text).toMatch(
    /break/,
  );
  await ann.post("limits/exclusion", { days: 1 });

  hall.clock.advance(7 * DAY - 1);
  const tries = [
    ann.post("slots", { wager: 10 }),
    ann.post("roulette", { wager: 10, bet: "red" }),
    ann.post("heists", { approach: "sneak" }),
    ann.move(hand, "double"),
    strikeIn(hall).open("ann"),
  ];
  expect(new Set(await Promise.all(tries.map(codeOf)))).toEqual(new Set(["self_excluded"]));
  expect(await codeOf(ann.move(hand, "stand"))).toBe("ok");
  expect(await codeOf(ann.post("bakery"))).toBe("ok");
  hall.clock.advance(1);
  expect(await codeOf(ann.post("slots", { wager: 10 }))).toBe("ok");
});
