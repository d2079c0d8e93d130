import { DAY } from "../../common/calendar.ts";
import type { ProgressionReads } from "./context.ts";
import { levelOf } from "./levels.ts";
import { Refusal } from "../../common/refusal.ts";
import { playerKey, type Subject } from "../ledger/subjects.ts";

/** A spare account can wait and set a password for free, so a guest must also have played. */
const ESTABLISHED_LEVEL = 3;

/** Whether an account is more than a fresh guest. */
export const isEstablished = ({ content, now }: ProgressionReads, player: Subject): boolean =>
  player.origin !== "guest" ||
  (now - player.createdAt >= DAY &&
    levelOf(content.levels, player.stats.xp ?? 0).level >= ESTABLISHED_LEVEL);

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
  if (holders.length < share || isEstablished(ctx, await ctx.subject())) return;
  const players = await ctx.subjects(holders.map(playerKey));
  if (players.filter((player) => player && !isEstablished(ctx, player)).length >= share) {
    throw new Refusal("newcomers_share_full", { level: ESTABLISHED_LEVEL });
  }
}
