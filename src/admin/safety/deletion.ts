import { command, Refusal, schemas, z, type CommandContext } from "guildhall/sdk";
import { erasePlayer, requireHigherRole, requireScope } from "../../engine/index.ts";
import { isOnSelf } from "./rank.ts";
import { scheduleSweep, type Sweep } from "./sweep.ts";

/** @param reach Narrows the sweep of the logs, for a player who is known to be in little of them. */
export async function erase(
  ctx: CommandContext,
  reach: Partial<Sweep> = {},
): Promise<Record<string, never>> {
  const { player, id, now } = ctx;
  await requireHigherRole(ctx);
  const { firstId = 0, createdAt } = await ctx.subject();
  ctx.emit("player_deleted");
  const texts = await erasePlayer(ctx);
  // The staff log is walked from its newest line, which may be this command's own.
  const start = { log: firstId, replies: createdAt - 1, actions: id + 1 };
  scheduleSweep(ctx, { player, texts, until: id, at: now, ...start, ...reach });
  return {};
}

export const deleteOwn = command({
  name: "delete_player",
  summary: "Deletes a player for good, with their name, sign-ins, progress and balances.",
  route: "DELETE /v1/players/{id}",
  access: "self",
  scope: "players",
  exclusive: true,
  whileFrozen: true,
  run(ctx) {
    // Chat leads here too, and its route asks a key only for `play`.
    requireScope(ctx.caller, "players");
    return erase(ctx);
  },
});

export const deleteForPlayer = command({
  name: "delete_for_player",
  summary: "Deletes a player for good, as they can themselves.",
  route: "DELETE /v1/staff/players/{id}",
  access: "staff",
  exclusive: true,
  input: z.strictObject({ reason: schemas.StaffReason }),
  run(ctx) {
    if (isOnSelf(ctx)) throw new Refusal("not_outranked");
    return erase(ctx);
  },
});
