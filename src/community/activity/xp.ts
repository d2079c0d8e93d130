// Every change of activity XP passes through here, so that the level always follows it.
import type { CommandContext, QueryContext, Subject } from "guildhall/sdk";
import { ACTIVITY_LEVEL, ACTIVITY_XP, LEVEL_CHANGED, XP_CHANGED } from "./content.ts";
import { curveOf, progressOn, XP_LIMIT, type Progress } from "./rules/curve.ts";
import { activitySettings } from "./settings.ts";

export interface XpChange {
  amount: number;
  source: "chat" | "voice" | "import" | "staff";
  /** How many messages or minutes earned it. */
  count?: number;
}

export const xpOf = ({ stats }: Subject): number => stats[ACTIVITY_XP] ?? 0;

export const progressAt = (ctx: Pick<QueryContext, "settings">, xp: number): Progress =>
  progressOn(curveOf(ctx.settings(activitySettings)), xp);

/** Brings a player's stored level in line with their XP and the realm's curve. */
export async function alignLevel(ctx: CommandContext, key: string): Promise<void> {
  const player = await ctx.subject(key);
  const was = player.stats[ACTIVITY_LEVEL] ?? 0;
  const { level } = progressAt(ctx, xpOf(player));
  if (level !== was) ctx.emit(LEVEL_CHANGED, { level, was, earned: false }, key);
}

/**
 * Adds XP, or takes some away, within its bounds. Stats show it once the command settles, so call
 * it once for a player. Returns what it came to, and the levels before and after.
 */
export async function changeXp(
  ctx: CommandContext,
  { amount: wanted, source, count = 0 }: XpChange,
  key = ctx.self,
): Promise<{ amount: number; was: number; level: number }> {
  const player = await ctx.subject(key);
  const xp = xpOf(player);
  const amount = Math.max(-xp, Math.min(wanted, XP_LIMIT - xp)) + 0;
  const [was, level] = [progressAt(ctx, xp).level, progressAt(ctx, xp + amount).level];
  if (amount !== 0 || count > 0) ctx.emit(XP_CHANGED, { amount, source, count }, key);
  const stored = player.stats[ACTIVITY_LEVEL] ?? 0;
  if (level !== stored) {
    ctx.emit(LEVEL_CHANGED, { level, was: stored, earned: count > 0 && level > was }, key);
  }
  return { amount, was, level };
}
