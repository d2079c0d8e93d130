// Seeded Hokm matches with a blunder planted in them, and what a review makes of them.
import { chance, pick, seededRandom, unwrap, type Random } from "../../src/engine/index.ts";
import { heightOf, shuffled, suitOf, SUITS, type Card } from "../../src/games/hokm/rules/cards.ts";
import { discardsOf } from "../../src/games/hokm/rules/drawing.ts";
import * as matches from "../../src/games/hokm/rules/match.ts";
import { readRound } from "../../src/games/hokm/rules/notation.ts";
import { ordinaryMove } from "../../src/games/hokm/rules/ordinary-bot.ts";
import { costliest, decisionsOf, judge } from "../../src/games/hokm/rules/review.ts";
import * as rounds from "../../src/games/hokm/rules/round.ts";
import type { Move, Round } from "../../src/games/hokm/rules/round.ts";
import { teamOf, type Players } from "../../src/games/hokm/rules/seats.ts";
import { strongMove } from "../../src/games/hokm/rules/strong-bot.ts";
import { sightOf } from "../../src/games/hokm/rules/view.ts";

/** The reviewed player has this seat. The others are ordinary bots. */
const SEAT = 0;
const [NINE, KING] = [7, 11];

export function randomMove(round: Round, random: Random): Move {
  const seat = rounds.seatToAct(round);
  const hand = round.hands[seat];
  switch (rounds.stageOf(round)) {
    case "trump":
      return { trump: pick(random, SUITS) };
    case "discard":
      return { discard: shuffled(random, hand).slice(0, discardsOf(seat, round.hakem)) };
    case "draw":
      return { keep: chance(random, 0.5) };
    case "play":
      return { card: pick(random, rounds.legalCards(hand, round.trick)) };
  }
}

/** The same position always gets the same move. */
export type Player = (round: Round) => Move;

export const ordinary: Player = (round) => ordinaryMove(sightOf(round, rounds.seatToAct(round)));

export function strong(samples: number): Player {
  const known = new Map<string, Move>();
  return (round) => {
    const sight = sightOf(round, SEAT);
    const key = JSON.stringify(sight);
    // A review's seeds are below these, so it does not imagine the same deals.
    const move = known.get(key) ?? strongMove({ sight, samples, seed: 1e6 + known.size });
    known.set(key, move);
    return move;
  };
}

const after = (round: Round, move: Move): Round =>
  unwrap(rounds.moveInRound(round, rounds.seatToAct(round), move));

/**
 * The errors that a beginner is warned against, made in place of an `intended` move. They are told
 * from the rules alone, with no search:
 * - naming a suit of one card or none as trump, while holding three of another;
 * - as the last to play, giving up a trick that the intended card would have taken;
 * - as the last to play, spending a king or an ace where the intended low card did as well.
 */
function textbookError(round: Round, intended: Move): Move | undefined {
  const hand = round.hands[SEAT];
  if ("trump" in intended) {
    const lengthOf = (suit: string): number => hand.filter((card) => suitOf(card) === suit).length;
    const trump = SUITS.find((suit) => lengthOf(suit) <= 1);
    return trump && lengthOf(intended.trump) >= 3 ? { trump } : undefined;
  }
  if (!("card" in intended) || round.trick.cards.length < round.players - 1) return undefined;
  const takes = (card: Card): boolean => teamOf(after(round, { card }).trick.leader) === 0;
  const legal = rounds.legalCards(hand, round.trick).sort((a, b) => heightOf(a) - heightOf(b));
  const duck = takes(intended.card) ? legal.find((card) => !takes(card)) : undefined;
  if (duck) return { card: duck };
  const top = legal.at(-1) as Card;
  const isWaste =
    heightOf(top) >= KING && heightOf(intended.card) <= NINE && takes(top) === takes(intended.card);
  return isWaste ? { card: top } : undefined;
}

const moveBy = (player: Player, round: Round): Move =>
  (rounds.seatToAct(round) === SEAT ? player : ordinary)(round);

function winsRound(player: Player, from: Round): boolean {
  let round = from;
  while (!rounds.resultOf(round)) round = after(round, moveBy(player, round));
  return rounds.resultOf(round)?.winner === 0;
}

interface Terms {
  seed: number;
  player: Player;
  players: Players;
  target: number;
}

interface Blunder {
  /** The match just before it. */
  at: matches.Match;
  move: Move;
}

/** The match before each move, and at its end. */
function play({ seed, player, players, target }: Terms, blunder?: Blunder): matches.Match[] {
  const dealer = seededRandom(seed);
  let match = matches.startMatch(target, dealer, players);
  const states = [];
  while (matches.winnerOf(match) === null) {
    if (matches.phaseOf(match) === "round_over") match = matches.dealNextRound(match, dealer);
    states.push(match);
    const { turn, round } = match;
    const move = turn === blunder?.at.turn ? blunder.move : moveBy(player, round);
    match = unwrap(matches.makeMove(match, rounds.seatToAct(round), move));
  }
  return [...states, match];
}

/**
 * One textbook error, at random among those that the match allows. To be `decisive` it must throw
 * the round away in fact: with the real cards, the same players win without it and lose with it.
 */
function chooseBlunder(terms: Terms, decisive: boolean): Blunder | undefined {
  const { player, seed } = terms;
  for (const at of shuffled(seededRandom(-seed), play(terms).slice(0, -1))) {
    const { round } = at;
    const move = rounds.seatToAct(round) === SEAT && textbookError(round, player(round));
    if (!move) continue;
    if (!decisive || (winsRound(player, round) && !winsRound(player, after(round, move)))) {
      return { at, move };
    }
  }
  return undefined;
}

export interface Trial {
  /** Whether the blunder is among the review's top three. */
  found: boolean;
  /** Whether it is called a mistake at all, and whether it cost nothing by the review's measure. */
  marked: boolean;
  harmless: boolean;
  /** Of the player's other moves, those with a real choice, and those that were called mistakes. */
  choices: number;
  flagged: number;
  /** Of the review alone. */
  cpuSeconds: number;
}

async function review(terms: Terms, blunder: Blunder): Promise<Trial> {
  const record = play(terms, blunder).at(-1)?.record ?? [];
  const before = (blunder.at.record ?? []).map(readRound);

  const start = process.cpuUsage();
  const decisions = decisionsOf(record.map(readRound), { ...terms, seat: SEAT, missed: [] });
  const verdicts = await Promise.all(
    decisions.map(async (decision) => ({
      ...(await judge(decision)),
      planted:
        decision.round === before.length - 1 && decision.move === before.at(-1)?.moves.length,
    })),
  );
  const { user, system } = process.cpuUsage(start);

  const others = verdicts.filter(({ planted, chances }) => !planted && chances);
  const top = costliest(verdicts).slice(0, 3);
  return {
    found: top.some(({ planted }) => planted),
    marked: verdicts.some(({ planted, mistake }) => planted && mistake),
    harmless: verdicts.some(({ planted, cost }) => planted && cost === 0),
    choices: others.length,
    flagged: others.filter(({ mistake }) => mistake).length,
    cpuSeconds: (user + system) / 1e6,
  };
}

interface Plan extends Pick<Terms, "players" | "target"> {
  firstSeed: number;
  count: number;
  makePlayer: () => Player;
  decisive: boolean;
}

/** Reviews the first matches, from a seed on, that have room for a blunder. */
export async function reviewBlunders({
  firstSeed,
  count,
  makePlayer,
  decisive,
  ...rest
}: Plan): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (let seed = firstSeed; trials.length < count; seed++) {
    const terms = { ...rest, seed, player: makePlayer() };
    const blunder = chooseBlunder(terms, decisive);
    if (blunder) trials.push(await review(terms, blunder));
  }
  return trials;
}
