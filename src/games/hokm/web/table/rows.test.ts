import { expect, test } from "vitest";
import { seededRandom } from "guildhall/rules";
import { DECK, shuffled, sorted } from "../../rules/cards.ts";
import { rowBehind } from "./rows.ts";

test("no suit of a hand lies in both rows, and no row is crowded", () => {
  const random = seededRandom(1);
  for (let deal = 0; deal < 600; deal++) {
    const hand = sorted(shuffled(random, DECK).slice(0, 8 + (deal % 6)));
    const behind = rowBehind(hand);
    const front = hand.filter((card) => !behind.includes(card));
    expect(front.filter((card) => behind.some((other) => other[1] === card[1]))).toEqual([]);
    expect(Math.max(behind.length, front.length)).toBeLessThanOrEqual(8);
  }
});

test("a short hand has one row, and a very long suit is split", () => {
  expect(rowBehind(DECK.slice(10, 17))).toEqual([]);
  expect(rowBehind(DECK.slice(0, 13))).toHaveLength(6);
});
