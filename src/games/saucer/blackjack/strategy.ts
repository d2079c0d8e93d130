import { canDouble, countOf, pointsOf, type Action, type Hand } from "./rules/hand.ts";

/** By total, the dealer's up cards (an ace is 1) against which best play doubles. */
const HARD_DOUBLES: Record<number, number[]> = { 9: [3, 6], 10: [2, 9], 11: [2, 10] };
const SOFT_DOUBLES: Record<number, number[]> = {
  13: [5, 6],
  14: [5, 6],
  15: [4, 6],
  16: [4, 6],
  17: [3, 6],
  18: [3, 6],
};

/** Basic strategy for a shoe game where the dealer stands on soft 17, without splits. */
export function bestMove(hand: Hand, mayDouble: boolean): Action {
  const { total, soft } = countOf(hand.player);
  const up = pointsOf(hand.dealer[0] ?? "");
  const against = ([from = 0, to = 0]: number[] = []): boolean => up >= from && up <= to;
  const doubles = against((soft ? SOFT_DOUBLES : HARD_DOUBLES)[total]);
  if (doubles && mayDouble && canDouble(hand)) return "double";
  const stands = soft
    ? total >= 19 || (total === 18 && against([2, 8]))
    : total >= 17 || (total >= 12 && against([total === 12 ? 4 : 2, 6]));
  return stands ? "stand" : "hit";
}
