import { TRICKS_TO_WIN, type RoundResult } from "./round.ts";

export const PER_POINT = 100;
export const PER_TRICK = 10;

/**
 * What the daily deal's rounds score for the player, who is on team 0. Beside the points, it counts
 * every trick taken and every trick by which the opponents fell short, so that few scores tie.
 */
export const dailyScoreOf = (results: readonly RoundResult[]): number =>
  results.reduce(
    (sum, { winner, points, tricks: [ours, theirs] }) =>
      sum + (winner === 0 ? PER_POINT * points : 0) + PER_TRICK * (ours + TRICKS_TO_WIN - theirs),
    0,
  );
