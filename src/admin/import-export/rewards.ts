// The achievement rewards that imported balances bring with them.
import type { Content } from "guildhall/sdk";
import { unlockOf, watchersOf } from "../../engine/index.ts";
import type { Achievement, Balances, Unlocks } from "../../engine/index.ts";
import type { Reading } from "./reading/index.ts";
import { unpack } from "./reading/rows.ts";

export function addUp(all: readonly Balances[]): Record<string, number> {
  const sum: Record<string, number> = {};
  for (const [currency, amount] of all.flatMap((each) => Object.entries(each))) {
    if (amount > 0) sum[currency] = (sum[currency] ?? 0) + amount;
  }
  return sum;
}

/** The achievements that pay a player for holding an amount. An import claims no badge. */
const paidForHolding = (content: Content, currency: string): Achievement[] =>
  watchersOf(content, "balance", currency).flatMap(({ prize, subject, id }) => {
    const achievement = prize !== "item" && subject === "player" && content.achievements.get(id);
    const pays = achievement && !achievement.badge && Object.keys(achievement.reward).length > 0;
    return pays ? [achievement] : [];
  });

export const bringsRewards = (content: Content, currency: string): boolean =>
  paidForHolding(content, currency).length > 0;

/** What a player would be paid on coming to hold a balance. One reward can reach the next goal. */
export function expectedRewards(
  content: Content,
  currency: string,
  player: { balance: number; unlocks: Unlocks },
): Balances {
  const locked = paidForHolding(content, currency).filter(
    (each) => !unlockOf(player.unlocks, each),
  );
  const goalOf = (achievement: Achievement): number => achievement.goal ?? 1;
  const rewards: Balances[] = [];
  let { balance } = player;
  for (const achievement of locked.sort((a, b) => goalOf(a) - goalOf(b))) {
    if (balance < goalOf(achievement)) break;
    rewards.push(achievement.reward);
    balance += achievement.reward[currency] ?? 0;
  }
  return addUp(rewards);
}

/** What a file would bring where every player is new. */
export function rewardsInNewRealm(content: Content, { rows }: Reading, currency: string): Balances {
  const start = content.currencies.get(currency)?.start ?? 0;
  let sum: Balances = {};
  for (const { amount } of bringsRewards(content, currency) ? unpack(rows) : []) {
    const player = { balance: start + amount, unlocks: {} };
    sum = addUp([sum, expectedRewards(content, currency, player)]);
  }
  return sum;
}

/** What the achievements that a player gained between two moments paid. */
export const paidBetween = (before: Unlocks, after: Unlocks): Balances =>
  addUp(Object.entries(after).flatMap(([id, { paid }]) => (before[id] ? [] : [paid])));
