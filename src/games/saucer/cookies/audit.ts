import type { QueryContext } from "guildhall/sdk";
import { vaultOf, listHolds } from "./vault.ts";

export async function auditVault(ctx: QueryContext): Promise<string[]> {
  const { free, reserved } = await vaultOf(ctx);
  const kept = await listHolds(ctx);
  const held = kept.reduce((sum, { amount }) => sum + amount, 0);
  // Each game checks its own holds, so one that names no game would escape them all.
  const games = new Set([
    ...ctx.content.features.map(({ id }) => id),
    ...ctx.content.withheld.values(),
  ]);
  const problems = kept
    .filter(({ game }) => !games.has(game))
    .map(
      ({ player, game, amount }) => `${amount} is kept for ${player} in ${game}, which is no game.`,
    );
  if (held !== reserved) problems.push(`The vault reserves ${reserved}; open games hold ${held}.`);
  if (free < 0) problems.push(`The vault is ${-free} short of its jackpot and reserves.`);
  return problems;
}
