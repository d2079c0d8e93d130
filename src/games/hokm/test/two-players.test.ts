import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { seededRandom, unwrap } from "guildhall/rules";
import { randomMove } from "../../../../bench/support/hokm-matches.ts";
import { Board } from "../rules/board.ts";
import { DECK, shuffled, SUITS } from "../rules/cards.ts";
import * as matches from "../rules/match.ts";
import { readRound } from "../rules/notation.ts";
import { ordinaryMove } from "../rules/ordinary-bot.ts";
import * as rounds from "../rules/round.ts";
import { Sampler } from "../rules/sampling.ts";
import { strongMove } from "../rules/strong-bot.ts";
import { sightOf } from "../rules/view.ts";
import { atTable, expectRefusal, HOKM, joinAll, listen, lobbyOf, openHokm } from "./table.ts";
import { openTable, playOn, tableOf, wait } from "./table.ts";

const height = (card) => "23456789TJQKA".indexOf(card[0]);

/** Goes over a round's record, with none of the module's own reasoning. `actors` made its moves. */
function referee({ hakem, deck, moves }, actors) {
  assert.equal(new Set(deck).size, 52);
  const stock = [...deck];
  const hands = [];
  let made = 0;
  const moveOf = (seat) => (assert.equal(actors[made], seat), moves[made++]);
  for (const seat of [hakem, 1 - hakem]) hands[seat] = new Set(stock.splice(0, 5));

  const { trump } = moveOf(hakem);
  for (const seat of [hakem, 1 - hakem]) {
    for (const card of moveOf(seat).discard) assert.ok(hands[seat].delete(card));
  }
  assert.deepEqual([hands[hakem].size, hands[1 - hakem].size], [2, 3]);
  for (let seat = hakem; hands.some(({ size }) => size < 13); seat = 1 - seat) {
    hands[seat].add(stock.splice(0, 2)[moveOf(seat).keep ? 0 : 1]);
  }
  assert.deepEqual([stock.length, hands[0].size, hands[1].size], [0, 13, 13]);

  const tricks = [0, 0];
  for (let leader = hakem; Math.max(...tricks) < 7; tricks[leader]++) {
    const [led, answer] = [moveOf(leader).card, moveOf(1 - leader).card];
    assert.ok(hands[leader].delete(led) && hands[1 - leader].delete(answer));
    assert.ok(answer[1] === led[1] || ![...hands[1 - leader]].some((held) => held[1] === led[1]));
    if (answer[1] === led[1] ? height(answer) > height(led) : answer[1] === trump)
      leader = 1 - leader;
  }
  assert.equal(made, moves.length);
  const winner = tricks.indexOf(7);
  const kot = tricks[1 - winner] === 0;
  return { hakem, winner, tricks, kot, points: !kot ? 1 : winner === hakem ? 2 : 3 };
}

function checkMatch(seed, seen) {
  const random = seededRandom(seed);
  const target = seed % 50 === 0 ? 7 : 3;
  let match = matches.startMatch(target, random, 2);
  const score = [0, 0];
  for (;;) {
    const actors = [];
    while (!rounds.resultOf(match.round)) {
      const { round } = match;
      const seat = rounds.seatToAct(round);
      const sensible = seed % 8 === 0 && seat === 0;
      actors.push(seat);
      match = unwrap(
        matches.makeMove(
          match,
          seat,
          sensible ? ordinaryMove(sightOf(round, seat)) : randomMove(round, random),
        ),
      );
    }
    const result = referee(readRound(match.record.at(-1)), actors);
    assert.deepEqual(match.results.at(-1), result);
    seen.add(result.points);
    score[result.winner] += result.points;
    const over = score[result.winner] >= target;
    assert.equal(matches.winnerOf(match), over ? result.winner : null);
    if (over) return;
    match = matches.dealNextRound(match, random);
    assert.equal(match.round.hakem, result.winner);
  }
}

test("2,000 seeded two-player matches satisfy an independent referee", () => {
  const points = new Set();
  for (let seed = 0; seed < 2000; seed++) {
    expect(() => checkMatch(seed, points), `seed ${seed}`).not.toThrow();
  }
  expect([...points].sort()).toEqual([1, 2, 3]);
});

test.each([
  { bot: "ordinary", deals: 200, choose: ordinaryMove },
  { bot: "searching", deals: 30, choose: (sight) => strongMove({ sight, samples: 10, seed: 1 }) },
])("the $bot bot takes over 85% of rounds from random play", ({ deals, choose }) => {
  let won = 0;
  for (let seed = 0; seed < deals; seed++) {
    const random = seededRandom(seed);
    let round = rounds.deal(shuffled(random, DECK), seed % 2, 2);
    while (!rounds.resultOf(round)) {
      const seat = rounds.seatToAct(round);
      round = unwrap(
        rounds.moveInRound(
          round,
          seat,
          seat ? randomMove(round, random) : choose(sightOf(round, 0)),
        ),
      );
    }
    won += 1 - rounds.resultOf(round).winner;
  }
  expect(won / deals).toBeGreaterThan(0.85);
});

test("the search gives the opponent no card that it has seen, nor a suit that they lack", () => {
  for (let seed = 0; seed < 6; seed++) {
    const random = seededRandom(seed);
    let round = rounds.deal(shuffled(random, DECK), seed % 2, 2);
    const failed = new Set();
    while (!rounds.resultOf(round)) {
      const seat = rounds.seatToAct(round);
      const move = randomMove(round, random);
      if (move.card) {
        const sight = sightOf(round, seat);
        const board = new Sampler(sight, random).next(new Board());
        const theirs = DECK.filter(
          (card) => (board.held(1 - seat, SUITS.indexOf(card[1])) >> height(card)) & 1,
        );
        const seen = [...sight.hand, ...sight.played, ...sight.twoPlayer.burnt];
        expect(theirs).toHaveLength(round.hands[1 - seat].length);
        expect(
          theirs.filter((card) => seen.includes(card) || failed.has(1 - seat + card[1])),
        ).toEqual([]);
        const led = round.trick.cards[0]?.[1];
        if (led && move.card[1] !== led) failed.add(seat + led);
      }
      round = unwrap(rounds.moveInRound(round, seat, move));
    }
  }
});

test("a move of the wrong kind, or a wrong discard, is refused and changes nothing", async () => {
  const [ann] = await joinAll(await openHokm(), "ann");
  await expectRefusal(openTable(ann, { mode: "computer", players: 3 }), "invalid_input");
  await expectRefusal(openTable(ann, { mode: "daily" }), "invalid_input");
  await openTable(ann, { mode: "computer", players: 2 });
  const before = await playOn([ann], ({ match }) => match.phase === "discard");
  const { turn, hand, hakem } = before.match;
  const count = hakem === 0 ? 3 : 2;
  const strangers = DECK.filter((card) => !hand.includes(card));
  for (const [move, code] of [
    [{ card: hand[0] }, "hokm_discard_due"],
    [{ keep: true }, "hokm_discard_due"],
    [{ discard: hand.slice(0, 5 - count) }, "hokm_discard_due"],
    [{ discard: Array(count).fill(hand[0]) }, "hokm_discard_due"],
    [{ discard: strangers.slice(0, count) }, "card_not_held"],
    [{ discard: hand.slice(0, count), keep: false }, "invalid_input"],
    [{}, "invalid_input"],
  ]) {
    await expectRefusal(atTable(ann, "moves", { turn, ...move }), code);
  }
  expect(await tableOf(ann)).toEqual(before);

  const { match } = await playOn([ann], (view) => view.match.phase === "draw");
  await expectRefusal(
    atTable(ann, "moves", { turn: match.turn, card: match.hand[0] }),
    "hokm_draw_due",
  );
  const burnt = (await atTable(ann, "moves", { turn: match.turn, keep: false })).match;
  expect(burnt.twoPlayer.burnt).toEqual([...match.twoPlayer.burnt, match.twoPlayer.offered]);
  expect(burnt.hand).not.toContain(match.twoPlayer.offered);

  const { reward, seats } = await playOn([ann]);
  expect(seats.map((face) => face?.bot)).toEqual([false, true, undefined, undefined]);
  expect([reward.counted, (await lobbyOf(ann)).record.games]).toEqual([true, 1]);
});

test("a private table for two has two seats, a clock, phrases and a rematch", async () => {
  const hall = await openHokm();
  const [ann, bob, cy] = await joinAll(hall, "ann", "bob", "cy");
  const heard = await listen(hall);
  const { id, code } = await openTable(ann, { mode: "private", players: 2, target: 3 });
  await expectRefusal(atTable(ann, "swaps", { from: 0, to: 2 }), "invalid_input");
  expect((await bob.call(`POST ${HOKM}/joins`, { code })).result.seat).toBe(1);
  await expectRefusal(cy.call(`POST ${HOKM}/joins`, { code }), "table_full");
  await atTable(ann, "start");

  await atTable(ann, "phrases", { phrase: "good_luck" });
  await expectRefusal(atTable(ann, "phrases", { phrase: "hello" }), "cooldown");
  await expectRefusal(atTable(bob, "phrases", { phrase: "I have the ace" }), "invalid_input");
  await expect
    .poll(() => heard(bob, "hokm_phrase"))
    .toEqual([{ table: id, seat: 0, phrase: "good_luck" }]);

  const phases = [];
  for (let turn = 0; turn < 4; turn++) {
    phases.push((await tableOf(ann)).match.phase);
    await wait(hall, 20);
  }
  expect(phases).toEqual(["trump", "discard", "discard", "draw"]);
  expect((await atTable(ann, "forfeit")).ending).toMatchObject({ winner: 1, forfeit: true });
  expect(await atTable(bob, "rematch")).toMatchObject({
    players: 2,
    awaited: ["ann", null, null, null],
  });
  await hall.expectCleanAudit();
});
