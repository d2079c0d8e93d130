// The bots' picture of a round. A search plays thousands of rounds for one move, so here a card is
// a number (16 × suit + height) and the cards of one suit are the bits of another.

import { DECK, heightOf, suitOf, SUITS, type Card } from "./cards.ts";
import type { Sight } from "./view.ts";

const WHOLE_SUIT = 0x1fff;

export const codeOf = (card: Card): number => SUITS.indexOf(suitOf(card)) * 16 + heightOf(card);
export const cardOf = (code: number): Card => DECK[(code >> 4) * 13 + (code & 15)] as Card;

/** The height of the highest card among some, or -1 among none. */
export const highest = (cards: number): number => 31 - Math.clz32(cards);
export const lowest = (cards: number): number => highest(cards & -cards);
export const above = (cards: number, height: number): number => cards & (-1 << (height + 1));

const SIZES = new Uint8Array(WHOLE_SUIT + 1);
for (let cards = 1; cards <= WHOLE_SUIT; cards++) {
  SIZES[cards] = (SIZES[cards >> 1] as number) + (cards & 1);
}
export const sizeOf = (cards: number): number => SIZES[cards] as number;

const GONE = 16;

export class Board {
  /** The highest seat: 3, or 1 with two players. It is also the mask that takes seats round the table. */
  last = 3;
  trump = 0;
  /** The seat to play. */
  seat = 0;
  /** How many cards lie in the open trick. The next three fields describe it. */
  laid = 0;
  led = 0;
  bestCard = 0;
  bestSeat = 0;
  evenTricks = 0;
  oddTricks = 0;
  /** Bit 4 × seat + suit is set once that seat has failed to follow that suit. */
  voids = 0;
  /** Four suits for each seat, then the four suits' played and burnt cards. */
  readonly #cards = new Int32Array(20);

  /** Knows only the cards of the seat whose sight it is. */
  static from({ seat, hakem, trump, hand, played, twoPlayer }: Sight): Board {
    const board = new Board();
    if (twoPlayer) board.last = 1;
    for (const card of twoPlayer?.burnt ?? []) board.#retire(codeOf(card));
    board.trump = trump ? SUITS.indexOf(trump) : 0;
    board.seat = hakem;
    for (const card of played) board.play(codeOf(card));
    for (const card of hand) board.give(seat, codeOf(card));
    return board;
  }

  copy(other: Board): this {
    this.last = other.last;
    this.trump = other.trump;
    this.seat = other.seat;
    this.laid = other.laid;
    this.led = other.led;
    this.bestCard = other.bestCard;
    this.bestSeat = other.bestSeat;
    this.evenTricks = other.evenTricks;
    this.oddTricks = other.oddTricks;
    this.voids = other.voids;
    this.#cards.set(other.#cards);
    return this;
  }

  /** The opponents who play after and before the seat to play. With two players they are one. */
  get next(): number {
    return (this.seat + 1) & this.last;
  }

  get previous(): number {
    return (this.seat + 3) & this.last;
  }

  held(seat: number, suit: number): number {
    return this.#cards[seat * 4 + suit] as number;
  }

  /** What the seat to play holds of a suit. */
  own(suit: number): number {
    return this.held(this.seat, suit);
  }

  /** What the others may hold of a suit between them, which anyone who counts cards knows. */
  unseen(suit: number): number {
    return WHOLE_SUIT & ~(this.#cards[GONE + suit] as number) & ~this.own(suit);
  }

  /** Whether the play has shown that a seat, other than the one to play, has none of a suit. */
  lacks(seat: number, suit: number): boolean {
    return ((this.voids >> (seat * 4 + suit)) & 1) === 1 || this.unseen(suit) === 0;
  }

  give(seat: number, card: number): void {
    (this.#cards[seat * 4 + (card >> 4)] as number) |= 1 << (card & 15);
  }

  #retire(card: number): void {
    (this.#cards[GONE + (card >> 4)] as number) |= 1 << (card & 15);
  }

  play(card: number): void {
    const { seat } = this;
    const suit = card >> 4;
    (this.#cards[seat * 4 + suit] as number) &= ~(1 << (card & 15));
    this.#retire(card);

    if (this.laid === 0) this.led = suit;
    else if (suit !== this.led) this.voids |= 1 << (seat * 4 + this.led);
    const beats = suit === this.bestCard >> 4 ? card > this.bestCard : suit === this.trump;
    if (this.laid === 0 || beats) {
      this.bestCard = card;
      this.bestSeat = seat;
    }

    this.laid = (this.laid + 1) & this.last;
    this.seat = this.laid === 0 ? this.bestSeat : this.next;
    if (this.laid > 0) return;
    if (this.bestSeat & 1) this.oddTricks++;
    else this.evenTricks++;
  }
}

/** How many cards the seat to play may choose from. */
export function choices(board: Board): number {
  const following = board.laid > 0 ? sizeOf(board.own(board.led)) : 0;
  return following || 13 - board.evenTricks - board.oddTricks;
}

/** The legal card that lies a fraction, from 0 up to 1, of the way through all of them. */
export function legalCardAt(board: Board, fraction: number): number {
  let skip = Math.floor(fraction * choices(board));
  let suit = board.laid > 0 && board.own(board.led) ? board.led : 0;
  for (; skip >= sizeOf(board.own(suit)); suit++) skip -= sizeOf(board.own(suit));
  let cards = board.own(suit);
  for (; skip > 0; skip--) cards &= cards - 1;
  return suit * 16 + lowest(cards);
}
