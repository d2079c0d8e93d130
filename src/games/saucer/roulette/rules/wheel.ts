import { between, type Random } from "guildhall/rules";

/** The pockets of a European wheel, clockwise. After zero they are red and black in turn. */
export const WHEEL: readonly number[] = [
  0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10, 5, 24, 16, 33, 1, 20, 14,
  31, 9, 22, 18, 29, 7, 28, 12, 35, 3, 26,
];

/** The bets that have a button in chat. */
export const BETS = ["red", "black", "odd", "even", "zero"] as const;

/** The numbers besides zero, which is `zero`. */
export const NUMBERS = Array.from({ length: 36 }, (_, index): `${number}` => `${index + 1}`);

/** Every place on the table that takes a chip. */
export const SPOTS = [
  ...BETS,
  ...(["low", "high", "dozen1", "dozen2", "dozen3", "column1", "column2", "column3"] as const),
  ...NUMBERS,
] as const;
export type Spot = (typeof SPOTS)[number];

/** Spots of one kind pay the same. */
export const KINDS = [...BETS, "low", "high", "dozen", "column", "number"] as const;
export type Kind = (typeof KINDS)[number];

export const COLOURS = ["green", "red", "black"] as const;

/** What each kind of bet wins, "to one". */
export type Pays = Readonly<Record<Kind, number>>;

export const roll = (random: Random): number => between(random, 0, WHEEL.length - 1);

export function colourOf(number: number): (typeof COLOURS)[number] {
  if (number === 0) return "green";
  return WHEEL.indexOf(number) % 2 === 1 ? "red" : "black";
}

export const kindOf = (spot: Spot): Kind => (spot.replace(/\d+$/, "") || "number") as Kind;

function spotsThatWin(number: number): string[] {
  if (number === 0) return ["zero"];
  return [
    String(number),
    colourOf(number),
    number % 2 === 1 ? "odd" : "even",
    number <= 18 ? "low" : "high",
    `dozen${Math.ceil(number / 12)}`,
    `column${((number - 1) % 3) + 1}`,
  ];
}

const WINNERS = new Map(WHEEL.map((number) => [number, new Set(spotsThatWin(number))]));

export const wins = (spot: Spot, number: number): boolean => !!WINNERS.get(number)?.has(spot);

export const pocketsOf = (spot: Spot): number =>
  WHEEL.filter((number) => wins(spot, number)).length;

export const payoutOf = (pays: Pays, spot: Spot, number: number, wager: number): number =>
  wins(spot, number) ? wager * (pays[kindOf(spot)] + 1) : 0;
