import type { Rules } from "../settings.ts";
import type { Adventurer } from "../state.ts";

export interface DailyReward {
  streak: number;
  coins: number;
  cash: number;
}

export const dailyReward = ({ daily }: Rules, streak: number): DailyReward => ({
  streak,
  coins: Math.min(
    daily.coins + daily.perDay * (streak - 1),
    Math.max(daily.mostCoins, daily.coins),
  ),
  cash: streak % daily.cashEvery === 0 ? daily.cash : 0,
});

/** A change of time zone can put the last claim on a later date than today. */
export const hasClaimed = ({ daily }: Adventurer, today: number): boolean => daily.day >= today;

/** A streak lives until a whole day passes with no claim. */
export const dailyStreak = ({ daily }: Adventurer, today: number): number =>
  daily.day >= today - 1 ? daily.count : 0;
