import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { pick, seededRandom, unwrap } from "../../../engine/index.ts";
import { Board } from "../rules/board.ts";
import { DECK, shuffled, SUITS } from "../rules/cards.ts";
import * as matches from "../rules/match.ts";
import { ordinaryMove } from "../rules/ordinary-bot.ts";
import { rankOf, ratingChange } from "../rules/ranks.ts";
import * as rounds from "../rules/round.ts";
import { Sampler } from "../rules/sampling.ts";
import { strongMove } from "../rules/strong-bot.ts";
import { seatView, sightOf } from "../rules/view.ts";

const cards = (text) => text.split(" ").filter(Boolean);
const height = (card) => "23456789TJQKA".indexOf(card[0]);

function randomMove(round, random) {
  if (!round.trump) return { trump: pick(random, SUITS) };
  const hand = round.hands[rounds.seatToAct(round)];
  return { card: pick(random, rounds.legalCards(hand, round.trick)) };
}

/** Goes over a finished round from its deal, with none of the module's own reasoning. */
function referee({ hakem, trump, taken }, dealt) {
  assert.deepEqual(
    [new Set(dealt.flat()).size, ...dealt.map((h) => h.length)],
    [52, 13, 13, 13, 13],
  );
  const hands = dealt.map((hand) => new Set(hand));
  const tricks = [0, 0];
  let leader = hakem;
  for (const trick of taken) {
    assert.ok(Math.max(...tricks) < 7 && trick.leader === leader);
    const led = trick.cards[0][1];
    const powers = trick.cards.map((card, index) => {
      const hand = hands[(leader + index) % 4];
      assert.ok(hand.delete(card));
      assert.ok(card[1] === led || ![...hand].some((held) => held[1] === led));
      return (card[1] === trump ? 200 : card[1] === led ? 100 : 0) + height(card);
    });
    leader = (leader + powers.indexOf(Math.max(...powers))) % 4;
    tricks[leader % 2]++;
  }
  const winner = tricks.indexOf(7);
  const kot = tricks[1 - winner] === 0;
  return { hakem, winner, tricks, kot, points: !kot ? 1 : winner === hakem % 2 ? 2 : 3 };
}

function checkMatch(seed, seen) {
  const random = seededRandom(seed);
  const target = matches.TARGETS[seed % 3];
  let match = matches.startMatch(target, random);
  const score = [0, 0];
  for (;;) {
    const firstFive = match.round.hands;
    let dealt;
    while (!rounds.resultOf(match.round)) {
      const { round } = match;
      const seat = rounds.seatToAct(round);
      const sensible = seed % 8 === 0 && seat % 2 === 0;
      const move = sensible ? ordinaryMove(sightOf(round, seat)) : randomMove(round, random);
      match = unwrap(matches.makeMove(match, seat, move));
      dealt ??= match.round.hands;
    }
    assert.deepEqual(
      firstFive,
      dealt.map((hand) => hand.slice(0, 5)),
    );
    const result = referee(match.round, dealt);
    assert.deepEqual(match.results.at(-1), result);
    seen.add(result.points);
    score[result.winner] += result.points;
    assert.deepEqual(matches.scoreOf(match), score);
    const over = score[result.winner] >= target;
    assert.equal(matches.winnerOf(match), over ? result.winner : null);
    if (over) return;
    match = matches.dealNextRound(match, random);
    assert.equal(
      match.round.hakem,
      (result.hakem + Number(result.winner !== result.hakem % 2)) % 4,
    );
  }
}

test("2,000 seeded matches satisfy an independent referee", () => {
  const points = new Set();
  for (let seed = 0; seed < 2000; seed++) {
    expect(() => checkMatch(seed, points), `seed ${seed}`).not.toThrow();
  }
  expect([...points].sort()).toEqual([1, 2, 3]);
});

test("the hakem alone names trump, before their partner sees a card", () => {
  const match = matches.startMatch(7, seededRandom(1));
  const { hakem } = match.round;
  const sizes = [0, 1, 2, 3].map((step) => seatView(match, (hakem + step) % 4).hand.length);
  expect(sizes).toEqual([5, 5, 0, 5]);
  const [card] = match.round.hands[hakem];
  expect(matches.makeMove(match, hakem, { card }).code).toBe("trump_first");
  expect(matches.makeMove(match, (hakem + 1) % 4, { trump: "S" }).code).toBe("not_your_turn");
});

test.each([
  { habit: "leaves a trick to its partner", played: "2H KH 3H", hand: "AH 4H", card: "4H" },
  { habit: "does not ruff its partner's ace", played: "AH 3H", hand: "2S 9D", card: "9D" },
  { habit: "wins as cheaply as it can", played: "2H 3H 9H", hand: "AH TH 4H", card: "TH" },
  { habit: "ruffs an opponent's ace", played: "AH", hand: "KS 2S 9D", card: "2S" },
  { habit: "draws trumps", played: "", hand: "AS 9S 8S 5S 2S AH", card: "AS" },
  { habit: "remembers that the ace is gone", played: "AH 2H 3H 4H", hand: "KH 5D", card: "KH" },
])("the ordinary bot $habit", ({ played, hand, card }) => {
  const sight = { hakem: 0, trump: "S", played: cards(played), hand: cards(hand) };
  expect(ordinaryMove({ ...sight, seat: sight.played.length % 4 })).toEqual({ card });
});

test("the strong bot imagines only deals that fit the play, and makes only legal moves", () => {
  for (let seed = 0; seed < 12; seed++) {
    const random = seededRandom(seed);
    let round = rounds.deal(shuffled(random, DECK), seed % 4);
    const failed = new Set();
    while (!rounds.resultOf(round)) {
      const seat = rounds.seatToAct(round);
      const sight = sightOf(round, seat);
      const board = new Sampler(sight, random).next(new Board());
      const imagined = [0, 1, 2, 3].map((each) =>
        DECK.filter((card) => (board.held(each, SUITS.indexOf(card[1])) >> height(card)) & 1),
      );
      expect([...imagined.flat(), ...sight.played].sort()).toEqual([...DECK].sort());
      expect(imagined[seat]).toEqual(expect.arrayContaining(sight.hand));
      const sizes = round.hands.map((hand) => (round.trump ? hand.length : 13));
      expect(imagined.map((hand) => hand.length)).toEqual(sizes);
      expect(imagined.flatMap((hand, at) => hand.filter((c) => failed.has(at + c[1])))).toEqual([]);

      const move = seat % 2 ? randomMove(round, random) : strongMove({ sight, samples: 4, seed });
      const led = round.trick.cards[0]?.[1];
      if (led && move.card[1] !== led) failed.add(seat + led);
      round = unwrap(rounds.moveInRound(round, seat, move));
    }
  }
});

test.each([
  [1000, 1000, true, 16],
  [1000, 1600, true, 31],
  [1000, 1600, false, -1],
  [1400, 1000, false, -29],
  [1000, 3000, false, 0],
])("a rating of %i against %i, won: %s, moves by %i", (own, opponents, won, change) => {
  expect(ratingChange(own, opponents, won)).toBe(change);
});

test("each rank begins at its threshold", () => {
  const ranks = [1099, 1100, 1300, 1500, 1700, 1899, 1900].map((rating) => rankOf(rating).id);
  expect(ranks.join(" ")).toBe("bronze silver gold platinum diamond diamond master");
});

test("any of the four aces can find the first hakem", () => {
  const random = seededRandom(1);
  const suits = Array.from({ length: 40 }, () => matches.startMatch(7, random).draw.suit);
  expect(new Set(suits).size).toBe(4);
});
