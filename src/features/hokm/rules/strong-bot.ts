// Imagines many deals that fit the play so far, plays each of its options to the end of the round
// in every one of them, and takes the option that scores best.

import { seededRandom } from "../../../engine/random.ts";
import { Board, cardOf, codeOf } from "./board.ts";
import { SUITS } from "./cards.ts";
import { ordinaryCard, ordinaryMove } from "./ordinary-bot.ts";
import { pointsFor, TRICKS_TO_WIN, type Move } from "./round.ts";
import { Sampler } from "./sampling.ts";
import type { Sight } from "./view.ts";

/** A slow or busy machine imagines fewer deals, rather than keep the table waiting. */
const TIME_LIMIT_MS = 70;
export const K2 = { TRICK_WORTH: 0.05, KOT: 0.5, BIAS: 0 };

export interface Question {
  sight: Sight;
  samples: number;
  seed: number;
}

/** Plays a round out by rules of thumb, and says what it was worth to a seat's team. */
function playOut(board: Board, { seat, hakem }: Sight): number {
  while (board.evenTricks < TRICKS_TO_WIN && board.oddTricks < TRICKS_TO_WIN) {
    board.play(ordinaryCard(board));
  }
  const winner = board.oddTricks === TRICKS_TO_WIN ? 1 : 0;
  const lost = Math.min(board.evenTricks, board.oddTricks);
  const worth =
    1 +
    K2.KOT * (pointsFor(lost, winner === hakem % 2) - 1) +
    K2.TRICK_WORTH * (TRICKS_TO_WIN - lost);
  return winner === seat % 2 ? worth : -worth;
}

/** The legal cards, but only the lowest of those that no hidden or laid card lies between. */
function distinctCards(sight: Sight): number[] {
  const board = Board.from(sight);
  const mustFollow = board.laid > 0 && board.own(board.led) !== 0;
  const legal = sight.hand.map(codeOf).filter((card) => !mustFollow || card >> 4 === board.led);
  return legal
    .sort((a, b) => a - b)
    .filter((card, index) => {
      const below = legal[index - 1];
      if (below === undefined || below >> 4 !== card >> 4) return true;
      const gap = (1 << (card & 15)) - (2 << (below & 15));
      const splitsThem = board.laid > 0 && below < board.bestCard && board.bestCard < card;
      return splitsThem || (board.unseen(card >> 4) & gap) !== 0;
    });
}

export function strongMove(
  { sight, samples, seed }: Question,
  hasTime: () => boolean = () => true,
): Move {
  const options = sight.trump ? distinctCards(sight) : [0, 1, 2, 3];
  const moveOf = (option: number): Move =>
    sight.trump ? { card: cardOf(option) } : { trump: SUITS[option] ?? "S" };
  if (options.length === 1) return moveOf(options[0] as number);

  const sampler = new Sampler(sight, seededRandom(seed));
  const [deal, board] = [new Board(), new Board()];
  const usual = JSON.stringify(ordinaryMove(sight));
  const totals = options.map((option): number =>
    JSON.stringify(moveOf(option)) === usual ? K2.BIAS + 1e-6 : 0,
  );
  for (let sample = 0; sample < samples && (sample % 16 !== 15 || hasTime()); sample++) {
    sampler.next(deal);
    for (const [index, option] of options.entries()) {
      board.copy(deal);
      if (sight.trump) board.play(option);
      else board.trump = option;
      (totals[index] as number) += playOut(board, sight);
    }
  }
  return moveOf(options[totals.indexOf(Math.max(...totals))] as number);
}

/** What a worker thread runs. */
export function think(question: Question): Move {
  const deadline = performance.now() + TIME_LIMIT_MS;
  return strongMove(question, () => performance.now() < deadline);
}
