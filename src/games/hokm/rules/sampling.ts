import type { Random } from "guildhall/rules";
import { Board, choices, codeOf, sizeOf } from "./board.ts";
import { DECK } from "./cards.ts";
import { isWorthKeeping } from "./drawing-bot.ts";
import { dealHidden, type Hidden } from "./hidden-cards.ts";
import { ordinaryCard } from "./ordinary-bot.ts";
import type { Sight } from "./view.ts";

/** How often a sensible player is taken to leave the rules of thumb. */
const SLIP = 0.2;
/** Before any evidence, the chance that the opponents play without a plan. */
const CARELESS = 0.3;
/** Each trump that the hakem holds beyond the even count makes their choice this much likelier. */
const PER_TRUMP = 1.6;
const EVEN_TRUMPS = 3.7;
/** Two players choose their cards, so one worth keeping has this many times the odds of being held. */
const PER_KEPT_CARD = 5;
const SWAPS_PER_DEAL = 8;
const FIRST_SWAPS = 160;

interface Fit {
  /** How well a deal explains the play, in proportion to other deals. */
  weight: number;
  /** The chance, in that deal, that the opponents are careless. */
  careless: number;
}

/**
 * Imagines where the hidden cards lie. Every deal that it offers is possible, and those that best
 * explain the trump and the cards chosen so far come up most: it is a Metropolis walk, which swaps
 * two hidden cards at a time.
 */
export class Sampler {
  readonly #random: Random;
  readonly #sight: Sight;
  readonly #now: Board;
  readonly #played: number[];
  /** The round before its first card, with every card whose owner is known. */
  readonly #opening = new Board();
  readonly #replay = new Board();
  readonly #hidden: Hidden;
  #fit: Fit;

  constructor(sight: Sight, random: Random) {
    this.#random = random;
    this.#sight = sight;
    this.#now = Board.from(sight);
    this.#played = sight.played.map(codeOf);

    // With two players, the cards that were burnt out of sight lie in the empty third seat.
    const { twoPlayer } = sight;
    const room = twoPlayer
      ? [13, 13, DECK.length - 26 - twoPlayer.burnt.length, 0]
      : [13, 13, 13, 13];
    (room[sight.seat] as number) -= sight.hand.length;
    const walk = Board.from({ ...sight, played: [] });
    this.#opening.copy(walk);
    for (const card of this.#played) {
      this.#opening.give(walk.seat, card);
      (room[walk.seat] as number)--;
      walk.play(card);
    }
    this.#hidden = dealHidden(this.#now, room, random);
    this.#fit = this.#weigh();
    this.#walk(FIRST_SWAPS);
  }

  /** Lays the next deal out on a board. */
  next(board: Board): Board {
    this.#walk(SWAPS_PER_DEAL);
    return this.#layOut(board.copy(this.#now));
  }

  /** Whether to imagine careless opponents in the last deal. */
  meetsCareless(): boolean {
    return this.#random() < this.#fit.careless;
  }

  #layOut(board: Board): Board {
    const { cards, owners } = this.#hidden;
    for (let at = 0; at < cards.length; at++) board.give(owners[at] as number, cards[at] as number);
    return board;
  }

  /** How well the hand of the only opponent fits their having drawn it. */
  #drawing(): number {
    const { cards, owners } = this.#hidden;
    const opponent = this.#sight.seat ^ 1;
    let weight = 1;
    for (let at = 0; at < cards.length; at++) {
      const isKept =
        owners[at] === opponent && isWorthKeeping(cards[at] as number, this.#now.trump);
      if (isKept) weight *= PER_KEPT_CARD;
    }
    return weight;
  }

  /** Replays the round in the current deal, and multiplies the chances of the others' choices. */
  #weigh(): Fit {
    const { seat, hakem, trump, twoPlayer } = this.#sight;
    if (!trump) return { weight: 1, careless: CARELESS };
    const board = this.#layOut(this.#replay.copy(this.#opening));
    const trumps = sizeOf(board.held(hakem, board.trump));
    const naming = twoPlayer ? 1 : PER_TRUMP ** (trumps - EVEN_TRUMPS);
    const theyRule = (hakem ^ seat) & 1;
    let partner = theyRule ? 1 : naming;
    let sensible = (1 - CARELESS) * (theyRule ? naming : 1);
    let careless = CARELESS;
    for (const card of this.#played) {
      if (board.seat !== seat) {
        const byChance = 1 / choices(board);
        const byHabit = SLIP * byChance + (ordinaryCard(board) === card ? 1 - SLIP : 0);
        if (board.seat === (seat ^ 2)) partner *= byHabit;
        else {
          sensible *= byHabit;
          careless *= byChance;
        }
      }
      board.play(card);
    }
    const weight = (twoPlayer ? this.#drawing() : partner) * (sensible + careless);
    return { weight, careless: careless / (sensible + careless) };
  }

  #walk(swaps: number): void {
    const { cards, owners } = this.#hidden;
    for (let swap = 0; swap < swaps; swap++) {
      const a = Math.floor(this.#random() * cards.length);
      const b = Math.floor(this.#random() * cards.length);
      const seatA = owners[a] as number;
      const seatB = owners[b] as number;
      if (seatA === seatB || this.#now.lacks(seatB, (cards[a] as number) >> 4)) continue;
      if (this.#now.lacks(seatA, (cards[b] as number) >> 4)) continue;

      owners[a] = seatB;
      owners[b] = seatA;
      const fit = this.#weigh();
      if (this.#random() * this.#fit.weight < fit.weight) this.#fit = fit;
      else {
        owners[a] = seatA;
        owners[b] = seatB;
      }
    }
  }
}
