// Imagines many deals that fit the play so far, plays each of its options to the end of the round
// in every one of them, and takes the option that scores best.

import { seededRandom } from "guildhall/rules";
import { Board, cardOf, codeOf, legalCardAt } from "./board.ts";
import { SUITS, type Suit } from "./cards.ts";
import { ordinaryCard, ordinaryMove } from "./ordinary-bot.ts";
import { pointsFor, TRICKS_TO_WIN, type Move } from "./round.ts";
import { Sampler } from "./sampling.ts";
import type { Sight } from "./view.ts";

/** A slow or busy machine imagines fewer deals, rather than keep the table waiting. */
const TIME_LIMIT_MS = 60;
/** Beside 1 for taking a round: each further point of a kot, and each trick of the margin. */
const KOT_WORTH = 0.3;
const TRICK_WORTH = 0.04;
/** What the rules of thumb's move starts with, so that noise alone does not displace it. */
const HEAD_START = 3;

export interface Question {
  sight: Sight;
  samples: number;
  seed: number;
}

/**
 * Plays a round out by rules of thumb, and says what it was worth to a seat's team. Careless
 * opponents follow `whims`, two for each trick, so that every option meets the same luck.
 */
function playOut(board: Board, { seat, hakem }: Sight, whims: Float64Array | undefined): number {
  while (board.evenTricks < TRICKS_TO_WIN && board.oddTricks < TRICKS_TO_WIN) {
    const at = 2 * (board.evenTricks + board.oddTricks) + (board.seat >> 1);
    const careless = whims && (board.seat ^ seat) & 1;
    board.play(careless ? legalCardAt(board, whims[at] as number) : ordinaryCard(board));
  }
  const winner = board.oddTricks === TRICKS_TO_WIN ? 1 : 0;
  const lost = Math.min(board.evenTricks, board.oddTricks);
  const points = pointsFor(lost, winner === hakem % 2);
  const worth = 1 + KOT_WORTH * (points - 1) + TRICK_WORTH * (TRICKS_TO_WIN - lost);
  return winner === seat % 2 ? worth : -worth;
}

/** The legal cards. Of those that no card still in play lies between, the lowest stands for all. */
function distinctCards(sight: Sight): number[] {
  const board = Board.from(sight);
  const mustFollow = board.laid > 0 && board.own(board.led) !== 0;
  const legal = sight.hand
    .map(codeOf)
    .filter((card) => !mustFollow || card >> 4 === board.led)
    .sort((a, b) => a - b);
  return legal.filter((card, index) => {
    const below = legal[index - 1];
    if (below === undefined || below >> 4 !== card >> 4) return true;
    if (board.laid > 0 && below < board.bestCard && board.bestCard < card) return true;
    return (board.unseen(card >> 4) & ((1 << (card & 15)) - (2 << (below & 15)))) !== 0;
  });
}

export function strongMove(
  { sight, samples, seed }: Question,
  hasTime: () => boolean = () => true,
): Move {
  const usual = ordinaryMove(sight);
  const options = sight.trump ? distinctCards(sight) : [...SUITS.keys()];
  if (options.length === 1) return usual;
  const favourite = "card" in usual ? codeOf(usual.card) : SUITS.indexOf(usual.trump);
  const totals = options.map((option): number => (option === favourite ? HEAD_START : 0));

  const random = seededRandom(seed);
  const sampler = new Sampler(sight, random);
  const [deal, board, whims] = [new Board(), new Board(), new Float64Array(26)];
  for (let sample = 0; sample < samples && hasTime(); sample++) {
    sampler.next(deal);
    const careless = sampler.meetsCareless();
    for (let at = 2 * (deal.evenTricks + deal.oddTricks); careless && at < whims.length; at++) {
      whims[at] = random();
    }
    for (const [index, option] of options.entries()) {
      board.copy(deal);
      if (sight.trump) board.play(option);
      else board.trump = option;
      (totals[index] as number) += playOut(board, sight, careless ? whims : undefined);
    }
  }
  const best = options[totals.indexOf(Math.max(...totals))] as number;
  return sight.trump ? { card: cardOf(best) } : { trump: SUITS[best] as Suit };
}

/** What a worker thread runs. The time limit is the only thing here that is not repeatable. */
export function think(question: Question): Move {
  const deadline = performance.now() + TIME_LIMIT_MS;
  return strongMove(question, () => performance.now() < deadline);
}
