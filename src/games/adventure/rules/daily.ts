import type { Rules } from "../settings.ts";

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
