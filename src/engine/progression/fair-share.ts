import { DAY } from "../../common/calendar.ts";
import { Refusal } from "../../common/refusal.ts";
import { kindOfPart, rangeOf } from "../content/bundles.ts";
import type { Definitions } from "../content/definitions.ts";
import { playerKey } from "../ledger/subjects.ts";
import { unlockOf, type Unlocks } from "./achievements.ts";
import type { ProgressionReads } from "./context.ts";
import { levelOf } from "./levels.ts";

/** A spare account can wait and set a password for free, so a guest must also have played. */
const ESTABLISHED_LEVEL = 3;

function xpFromAchievements(content: Definitions, held: Unlocks): number {
  let xp = 0;
  for (const achievement of content.achievements.values()) {
    if (!unlockOf(held, achievement)) continue;
    for (const [part, amount] of Object.entries(achievement.gives)) {
      if (kindOfPart(content, part) === "xp") xp += rangeOf(amount).min;
    }
  }
  return xp;
}

/**
 * Whether an account is more than a fresh guest. Achievements hurry every newcomer through the first
 * levels, so their XP is left out.
 */
export async function isEstablished(ctx: ProgressionReads, player: string): Promise<boolean> {
  const { content, now } = ctx;
  const key = playerKey(player);
  const [subject] = await ctx.subjects([key]);
  if (subject?.origin !== "guest") return true;
  if (now - subject.createdAt < DAY) return false;
  const played = (subject.stats.xp ?? 0) - xpFromAchievements(content, await ctx.unlocks(key));
  return levelOf(content.levels, played).level >= ESTABLISHED_LEVEL;
}

/**
 * Anyone can make many guests, so those who are not established may together hold only half of
 * anything that a realm shares. Refuses the player one more place with `newcomers_share_full`.
 * @param holders The player behind each place that is taken.
 */
export async function checkFairShare(
  ctx: ProgressionReads,
  holders: readonly string[],
  places: number,
): Promise<void> {
  const share = Math.ceil(places / 2);
  if (holders.length < share || (await isEstablished(ctx, ctx.player))) return;
  await ctx.preload([...new Set(holders)].map(playerKey));
  let newcomers = 0;
  for (const holder of holders) {
    if (!(await isEstablished(ctx, holder)) && ++newcomers >= share) {
      throw new Refusal("newcomers_share_full", { level: ESTABLISHED_LEVEL });
    }
  }
}
