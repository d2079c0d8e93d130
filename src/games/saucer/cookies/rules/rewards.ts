import { between, ok, refuse, type Random, type Result } from "guildhall/rules";

export const BATCH = { least: 1, most: 1000 } as const;

export const bake = (random: Random): number => between(random, BATCH.least, BATCH.most);

/** The part of a reward that the vault pays. The rest is minted, so rewards never drain it. */
export const vaultsPart = (reward: number, free: number, opening: number): number =>
  Math.min(reward, Math.max(0, free - opening));

/** What a bankrupt player is owed. Hiding cookies in a hand or with a friend does not count. */
export function recoveryOf(
  { below, topUpTo }: { below: number; topUpTo: number },
  player: { held: number; inPlay: boolean; giftWait: number },
): Result<number> {
  if (player.held >= below) return refuse("not_bankrupt", { below });
  if (player.inPlay) return refuse("cookies_in_play");
  if (player.giftWait > 0) return refuse("gave_lately", { wait: player.giftWait });
  return ok(topUpTo - player.held);
}
