import type { Text } from "guildhall/rules";

export const FIRST_RATING = 1000;
const K = 32;

/** The id of the ladder in the content, which a realm may change. */
export const LADDER = "hokm_rating";

/** The ladder's built-in bands. */
export const RANKS = [
  { id: "bronze", from: 0, color: "#d9955f", name: { en: "Bronze", fa: "برنز" } },
  { id: "silver", from: 1100, color: "#c9d2e3", name: { en: "Silver", fa: "نقره" } },
  { id: "gold", from: 1300, color: "#ffc845", name: { en: "Gold", fa: "طلا" } },
  { id: "platinum", from: 1500, color: "#7fe6d2", name: { en: "Platinum", fa: "پلاتین" } },
  { id: "diamond", from: 1700, color: "#7cc4ff", name: { en: "Diamond", fa: "الماس" } },
  { id: "master", from: 1900, color: "#ff7ac2", name: { en: "Master", fa: "استاد" } },
] as const;

export interface Rank {
  readonly id: string;
  readonly from: number;
  readonly color: string;
  readonly name: Text;
}

export const rankOf = (rating: number, ranks: readonly Rank[] = RANKS): Rank =>
  ranks.filter(({ from }) => rating >= from).at(-1) ?? ranks[0] ?? RANKS[0];

/** Elo, against the mean of the two opponents. */
export function ratingChange(own: number, opponents: number, won: boolean): number {
  const expected = 1 / (1 + 10 ** ((opponents - own) / 400));
  // Adding 0 turns a rounded -0 into 0.
  return Math.round(K * (Number(won) - expected)) + 0;
}
