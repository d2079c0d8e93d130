// A round as one short string, for storing: the hakem's seat, the deck with a letter for each
// card, and the moves. A whole round takes about a hundred characters.

import { DECK, SUITS, type Card, type Suit } from "./cards.ts";
import type { Move } from "./round.ts";
import type { Seat } from "./seats.ts";

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** All that it takes to play a round again. */
export interface RoundRecord {
  hakem: Seat;
  deck: Card[];
  moves: Move[];
}

export const writeCards = (cards: readonly Card[]): string =>
  cards.map((card) => LETTERS[DECK.indexOf(card)]).join("");

export const readCards = (text: string): Card[] =>
  [...text].map((letter) => DECK[LETTERS.indexOf(letter)] as Card);

export const writeDeal = (deck: readonly Card[], hakem: Seat): string => hakem + writeCards(deck);

export function writeMove(move: Move): string {
  if ("card" in move) return writeCards([move.card]);
  if ("trump" in move) return String(SUITS.indexOf(move.trump));
  if ("discard" in move) return `(${writeCards(move.discard)})`;
  return move.keep ? "+" : "-";
}

export function readMove(text: string): Move {
  if (text === "+" || text === "-") return { keep: text === "+" };
  if (text.startsWith("(")) return { discard: readCards(text.slice(1, -1)) };
  if (/\d/.test(text)) return { trump: SUITS[Number(text)] as Suit };
  return { card: readCards(text)[0] as Card };
}

export const readRound = (text: string): RoundRecord => ({
  hakem: Number(text[0]) as Seat,
  deck: readCards(text.slice(1, 1 + DECK.length)),
  moves: (text.slice(1 + DECK.length).match(/\(\w+\)|./g) ?? []).map(readMove),
});
