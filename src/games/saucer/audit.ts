import type { QueryContext } from "guildhall/sdk";
import { listHolds } from "./cookies/index.ts";
import { OPEN_LIST, lastRounds } from "./rounds.ts";

/** Every open round of a game has its reserve and can go on, and every reserve has its round. */
export async function auditRounds(
  ctx: QueryContext,
  game: string,
  isOpen?: (ctx: QueryContext, player: string) => Promise<boolean>,
): Promise<string[]> {
  const holds = (await listHolds(ctx)).filter((hold) => hold.game === game);
  const reserves = new Map(holds.map(({ player, amount }) => [player, amount]));
  const players = [...new Set([...reserves.keys(), ...(await ctx.listAll(OPEN_LIST))])];
  const rounds = await ctx.getMany(lastRounds, players);
  const problems: string[] = [];
  for (const [index, player] of players.entries()) {
    const [needed, kept] = [rounds[index]?.[game]?.held ?? 0, reserves.get(player) ?? 0];
    if (needed !== kept) {
      problems.push(`${player}'s round could pay ${needed}; the vault keeps ${kept}.`);
    } else if (kept > 0 && isOpen && !(await isOpen(ctx, player))) {
      problems.push(`The vault keeps ${kept} for ${player}, who has no round to go on with.`);
    }
  }
  return problems;
}
