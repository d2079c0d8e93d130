// Imagines deals that fit what a seat has seen, and plays each of its options to the end of the
// round in every one. The strong bot chooses by it, and a review measures by it.

import type { Random } from "guildhall/rules";
import { Board, cardOf, codeOf, legalCardAt } from "./board.ts";
import { DECK, shuffled, SUITS, type Suit } from "./cards.ts";
import { drawHands } from "./drawing-bot.ts";
import { ordinaryCard } from "./ordinary-bot.ts";
import { pointsFor, TRICKS_TO_WIN, type Move } from "./round.ts";
import { Sampler } from "./sampling.ts";
import type { Sight } from "./view.ts";

/** A card's code, or before trump is named the number of a suit. */
export type Option = number;

export const moveOf = ({ trump }: Sight, option: Option): Move =>
  trump ? { card: cardOf(option) } : { trump: SUITS[option] as Suit };

export function optionOf(move: Move): Option {
  if ("card" in move) return codeOf(move.card);
  if ("trump" in move) return SUITS.indexOf(move.trump);
  throw new Error("Only cards and trump calls are searched");
}

/** In rising order. Of cards that no card still in play lies between, the lowest stands for all. */
export function optionsOf(sight: Sight): Option[] {
  if (!sight.trump) return [...SUITS.keys()];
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

/** Hears how a round ended: its points, which are negative when it was lost, and the losers' tricks. */
export type OnOutcome = (index: number, points: number, loserTricks: number) => void;

export class Search {
  readonly #sight: Sight;
  readonly #options: readonly Option[];
  readonly #random: Random;
  /** Undefined for a two-player hakem's call of trump, which comes before the hands are drawn. */
  readonly #sampler: Sampler | undefined;
  readonly #deal = new Board();
  readonly #board = new Board();
  /** What careless opponents follow, two for each trick, so that every option meets the same luck. */
  readonly #whims = new Float64Array(26);

  constructor(sight: Sight, options: readonly Option[], random: Random) {
    this.#sight = sight;
    this.#options = options;
    this.#random = random;
    this.#sampler = sight.twoPlayer && !sight.trump ? undefined : new Sampler(sight, random);
  }

  /** Plays every option out in one more deal. */
  sample(onOutcome: OnOutcome): void {
    if (!this.#sampler) return this.#sampleStock(onOutcome);
    const [deal, board, whims] = [this.#sampler.next(this.#deal), this.#board, this.#whims];
    const careless = this.#sampler.meetsCareless();
    for (let at = 2 * (deal.evenTricks + deal.oddTricks); careless && at < whims.length; at++) {
      whims[at] = this.#random();
    }
    for (const [index, option] of this.#options.entries()) {
      board.copy(deal);
      if (this.#sight.trump) board.play(option);
      else board.trump = option;
      this.#playOut(index, careless, onOutcome);
    }
  }

  #sampleStock(onOutcome: OnOutcome): void {
    const { hand } = this.#sight;
    const unseen = DECK.filter((card) => !hand.includes(card));
    const deck = [...hand, ...shuffled(this.#random, unseen)].map(codeOf);
    const empty = Board.from({ ...this.#sight, hand: [] });
    for (const [index, trump] of this.#options.entries()) {
      this.#board.copy(empty).trump = trump;
      drawHands(this.#board, deck);
      this.#playOut(index, false, onOutcome);
    }
  }

  /** Everyone follows the rules of thumb, but for opponents who are `careless`. */
  #playOut(index: number, careless: boolean, onOutcome: OnOutcome): void {
    const { seat, hakem } = this.#sight;
    const board = this.#board;
    while (board.evenTricks < TRICKS_TO_WIN && board.oddTricks < TRICKS_TO_WIN) {
      const at = 2 * (board.evenTricks + board.oddTricks) + (board.seat >> 1);
      const byWhim = careless && (board.seat ^ seat) & 1;
      board.play(byWhim ? legalCardAt(board, this.#whims[at] as number) : ordinaryCard(board));
    }
    const winner = board.oddTricks === TRICKS_TO_WIN ? 1 : 0;
    const lost = Math.min(board.evenTricks, board.oddTricks);
    const points = pointsFor(lost, winner === hakem % 2);
    onOutcome(index, winner === seat % 2 ? points : -points, lost);
  }
}
