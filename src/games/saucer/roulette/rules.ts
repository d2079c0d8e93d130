import { between, type Random } from "guildhall/sdk";

/** The pockets of a European wheel, clockwise. After zero they are red and black in turn. */
export const WHEEL: readonly number[] = [
  0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10, 5, 24, 16, 33, 1, 20, 14,
  31, 9, 22, 18, 29, 7, 28, 12, 35, 3, 26,
];

export const BETS = ["red", "black", "odd", "even", "zero"] as const;
export type Bet = (typeof BETS)[number];

export const COLOURS = ["green", "red", "black"] as const;

/** What each bet wins, "to one". */
export type Pays = Readonly<Record<Bet, number>>;

export const roll = (random: Random): number => between(random, 0, WHEEL.length - 1);

export function colourOf(number: number): (typeof COLOURS)[number] {
  if (number === 0) return "green";
  return WHEEL.indexOf(number) % 2 === 1 ? "red" : "black";
}

function wins(bet: Bet, number: number): boolean {
  if (number === 0) return bet === "zero";
  return bet === colourOf(number) || bet === (number % 2 === 1 ? "odd" : "even");
}

export const pocketsOf = (bet: Bet): number => WHEEL.filter((number) => wins(bet, number)).length;

export const payoutOf = (pays: Pays, bet: Bet, number: number, wager: number): number =>
  wins(bet, number) ? wager * (pays[bet] + 1) : 0;
