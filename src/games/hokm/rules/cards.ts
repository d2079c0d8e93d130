import { between, type Random } from "guildhall/rules";

export const SUITS = ["S", "H", "C", "D"] as const;
/** From low to high. */
const FACES = ["2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A"] as const;

export type Suit = (typeof SUITS)[number];
export type Card = `${(typeof FACES)[number]}${Suit}`;

export const DECK: readonly Card[] = SUITS.flatMap((suit) =>
  FACES.map((face): Card => `${face}${suit}`),
);

export const suitOf = (card: Card): Suit => card[1] as Suit;

/** 0 for a two, 12 for an ace. */
export const heightOf = (card: Card): number => FACES.indexOf(card[0] as (typeof FACES)[number]);

export function shuffled<T>(random: Random, things: readonly T[]): T[] {
  const mixed = [...things];
  for (let last = mixed.length - 1; last > 0; last--) {
    const other = between(random, 0, last);
    [mixed[last], mixed[other]] = [mixed[other] as T, mixed[last] as T];
  }
  return mixed;
}

/** Suits in alternating colours, each from its ace down. */
export const sorted = (hand: readonly Card[]): Card[] =>
  [...hand].sort(
    (a, b) => SUITS.indexOf(suitOf(a)) - SUITS.indexOf(suitOf(b)) || heightOf(b) - heightOf(a),
  );
