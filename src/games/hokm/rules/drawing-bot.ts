// How every bot builds its hand in two-player Hokm: it wants trumps, and cards that beat the average.

import { cardOf, codeOf, type Board } from "./board.ts";
import { SUITS } from "./cards.ts";
import { discardsOf } from "./drawing.ts";
import type { Move } from "./round.ts";
import type { Seat } from "./seats.ts";
import type { Sight } from "./view.ts";

const QUEEN = 10;

const valueOf = (card: number, trump: number): number =>
  (card & 15) + (card >> 4 === trump ? 13 : 0);

export const isWorthKeeping = (card: number, trump: number): boolean =>
  valueOf(card, trump) >= QUEEN;

const worstFirst = (cards: readonly number[], trump: number): number[] =>
  [...cards].sort((a, b) => valueOf(a, trump) - valueOf(b, trump));

/** Undefined unless the seat has to discard or to draw. */
export function drawingMove({ seat, hakem, trump, hand, twoPlayer }: Sight): Move | undefined {
  if (!twoPlayer || !trump) return undefined;
  const suit = SUITS.indexOf(trump);
  if (twoPlayer.offered) return { keep: isWorthKeeping(codeOf(twoPlayer.offered), suit) };
  if (twoPlayer.burnt.length > 0) return undefined;
  const worst = worstFirst(hand.map(codeOf), suit).slice(0, discardsOf(seat, hakem));
  return { discard: worst.map(cardOf) };
}

/** Gives both seats the hands that two bots would draw from a deck. The hakem is the seat to play. */
export function drawHands(board: Board, deck: readonly number[]): void {
  const { seat: hakem, trump } = board;
  for (const place of [0, 1]) {
    const five = worstFirst(deck.slice(5 * place, 5 * place + 5), trump);
    const discards = discardsOf((hakem ^ place) as Seat, hakem as Seat);
    for (const card of five.slice(discards)) board.give(hakem ^ place, card);
  }
  for (let at = 10, seat = hakem; at < deck.length; at += 2, seat ^= 1) {
    board.give(seat, deck[isWorthKeeping(deck[at] as number, trump) ? at : at + 1] as number);
  }
}
