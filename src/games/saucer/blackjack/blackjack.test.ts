import { expect, test } from "vitest";
import { buttonOf, codeOf, openCookieHall, withCookies } from "../../../../test/support/cookies.ts";
import { MINUTE, seededRandom } from "../../../engine/index.ts";
import { act, deal, payoutOf, stakeOf } from "./rules/hand.ts";
import { bestMove } from "./strategy.ts";

async function dealt(cards, { held = 1000, wager = 101, ...options } = {}) {
  const table = await openCookieHall({ ann: held, bob: 1000 }, options);
  table.rig.cards(cards);
  return { ...table, hand: (await table.ann.post("blackjack", { wager })).result };
}

test.each([
  ["AS 9D KS 7D", "", "natural", 101, 252],
  ["AS AD KS KD", "", "push", 101, 101],
  ["9S TD 9C AD", "", "dealer_natural", 101, 0],
  ["TS 6D 8S AD", "stand", "win", 101, 202],
  ["TS 6D 7S AD", "stand", "push", 101, 101],
  ["TS 6D 2S TD 6C", "stand", "dealer_bust", 101, 202],
  ["TS AD 9S 5D TC 4C", "stand", "lose", 101, 0],
  ["TS 6D 6S TD 6C", "hit", "bust", 101, 0],
  ["AS TD 5S TC KS 5C", "hit hit stand", "win", 101, 202],
  ["6S TD 5S 9D TS", "double", "win", 202, 404],
  ["6S TD 5S 9D 8S", "double", "push", 202, 202],
  ["TS TD 5S 9D 8S", "double", "bust", 202, 0],
])("%s, then “%s”, is a %s", async (cards, actions, ending, wager, payout) => {
  const { hall, ann, vault, ...table } = await dealt(cards);
  let { hand } = table;
  for (const action of actions.split(" ").filter(Boolean))
    hand = (await ann.move(hand, action)).result;
  expect(hand).toMatchObject({ status: "settled", ending, wager, payout });
  expect([...hand.player, ...hand.dealer].sort()).toEqual(cards.split(" ").sort());
  expect(await ann.cookies()).toBe(1000 - wager + payout);
  expect((await vault()).free).toBe(1_000_000 + wager - payout);
  await hall.expectCleanAudit();
});

test("best play loses about 0.97%, at the least wager, one that rounds, and a huge one", () => {
  const [house, random] = [{ decks: 6, naturalPays: 1.5 }, seededRandom(1)];
  const hands = Array.from({ length: 150_000 }, () => {
    let hand = deal(house, random);
    while (!hand.ending) hand = act(house, hand, bestMove(hand, true), random).value;
    return hand;
  });
  const lossAt = (wager) =>
    hands.reduce((sum, hand) => sum + stakeOf(hand, wager) - payoutOf(house, hand, wager), 0) /
    (hands.length * wager);
  // Three standard errors.
  expect(Math.abs(lossAt(10) - 0.0097)).toBeLessThan(0.009);
  expect(lossAt(1e9)).toBeCloseTo(lossAt(10), 9);
  expect(lossAt(11)).toBeGreaterThan(lossAt(10));
});

test("one deck never deals a card twice", () => {
  const [house, random] = [{ decks: 1, naturalPays: 1.5 }, seededRandom(1)];
  for (let round = 0; round < 500; round++) {
    let hand = deal(house, random);
    while (!hand.ending) hand = act(house, hand, "hit", random).value;
    const cards = [...hand.player, ...hand.dealer];
    expect(new Set(cards).size).toBe(cards.length);
  }
});

test("an open hand reserves a won double, and shows its hole card nowhere", async () => {
  const { ann, hand, vault } = await dealt("TS 9D 6S 7C", { wager: 100 });
  expect(await vault()).toMatchObject({ balance: 1_000_100, free: 999_800 });
  expect(hand).toMatchObject({ status: "open", dealer: ["9D"], totals: { dealer: 9 } });
  const seen = [
    hand,
    await ann.call("GET /v1/players/{id}/blackjack"),
    await ann.call("GET /v1/players/{id}/saucer"),
    await ann.chat(".blackjack"),
  ];
  expect(JSON.stringify(seen)).not.toMatch(/7C|7♣/);
  expect(await codeOf(ann.post("blackjack", { wager: 10 }))).toBe("round_open");
});

test("a reserve is not there for another wager to win", async () => {
  const settings = { cookies: { vaultOpening: 205 } };
  const { hall, ann, bob, hand, vault } = await dealt("6S TD 5S 9D TS", { wager: 100, settings });
  expect((await bob.chat(".roulette 10 red")).text).toContain("can’t cover any wager");
  await ann.move(hand, "double");
  expect((await vault()).balance).toBe(5);
  await hall.expectCleanAudit();
});

test("a repeat does nothing, on an open hand, a settled one and an older one", async () => {
  const { ann, bob, hand, rig } = await dealt("2S TD 3S 9D 4S");
  const { command } = buttonOf(await ann.chat(".blackjack"), "Hit");
  const screens = await Promise.all([ann.chat(command), ann.chat(command)]);
  expect(screens.map(({ refusal }) => refusal?.code)).toEqual([undefined, "stale_turn"]);
  const next = { ...hand, turn: 2 };
  expect(await codeOf(bob.move(next, "stand"))).toBe("unknown_hand");
  expect(await codeOf(ann.move(next, "double"))).toBe("cannot_double");

  const { result } = await ann.move(next, "stand");
  expect(result.player).toEqual(["2S", "3S", "4S"]);
  expect(await Promise.all([next, result].map((at) => codeOf(ann.move(at, "stand"))))).toEqual([
    "stale_turn",
    "stale_turn",
  ]);
  rig.cards("2S TD 3S 9D");
  await ann.post("blackjack", { wager: 10 });
  expect(await codeOf(ann.move(hand, "hit"))).toBe("stale_turn");
  expect(await ann.cookies()).toBe(889);
});

test("a stake is set aside at the deal, so a gift in mid-hand is kept", async () => {
  const { ann, bob, hand } = await dealt("TS TD 6S 9D", { held: 100, wager: 100 });
  await bob.give("ann", 1);
  expect(await codeOf(ann.move(hand, "double"))).toBe("insufficient_funds");
  expect(await ann.move(hand, "stand")).toMatchObject({
    result: { player: ["TS", "6S"] },
    balances: { cookies: 1 },
  });
});

test("Run It Back after a double repeats the opening wager", async () => {
  const { ann, hand } = await dealt("6S TD 5S 9D TS");
  await ann.move(hand, "double");
  expect((await ann.post("blackjack/replays", { round: hand.round })).result.wager).toBe(101);
});

test("a hand survives a restart, and stands once after an idle hour", async () => {
  const { hall, hand } = await dealt("TS TD 6S 9D 4S");
  hall.clock.advance(40 * MINUTE);
  const second = await hall.restart();
  expect((await second.as("ann").call("GET /v1/players/{id}/blackjack")).hand).toEqual(hand);
  await second.as("ann").chat(".blackjack hit");
  hall.clock.advance(59 * MINUTE);
  await second.engine.fireTimers();
  expect(await withCookies(second.as("ann")).cookies()).toBe(899);

  const third = await second.restart();
  hall.clock.advance(MINUTE);
  await Promise.all([third.engine.fireTimers(), third.engine.fireTimers()]);
  expect(await withCookies(third.as("ann")).cookies()).toBe(1101);
  await third.expectCleanAudit();
});
