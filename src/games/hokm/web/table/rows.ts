// On a phone a long hand lies in two rows.
import { suitOf, SUITS, type Card } from "../../rules/cards.ts";

/** A row of this many fits whole. */
const ROOMY_ROW = 7;
/** No more have 44 px each to be tapped on, so a longer suit is split. */
const FULL_ROW = 8;

/** Which suits lie behind, as the bits of a number. Those that keep the suits in order come first. */
const SPLITS = [3, 1, 7, 5, 9, 11, 13];

/** The cards of a sorted hand that lie in the row behind. Each suit stays in one row. */
export function rowBehind(hand: readonly Card[]): Card[] {
  if (hand.length <= ROOMY_ROW) return [];
  const longest = (behind: Card[]): number =>
    Math.max(ROOMY_ROW, behind.length, hand.length - behind.length);
  const best = SPLITS.map((suits) =>
    hand.filter((card) => (suits >> SUITS.indexOf(suitOf(card))) & 1),
  ).reduce((held, behind) => (longest(behind) < longest(held) ? behind : held));
  return longest(best) > FULL_ROW ? hand.slice(0, Math.floor(hand.length / 2)) : best;
}
