import { z } from "zod";
import { command, erasePlayer, Nothing, requireScope, StaffReason } from "../../engine/index.ts";
import type { CommandContext } from "../../engine/index.ts";
import { requireHigherRole } from "./rank.ts";
import { scheduleSweep } from "./sweep.ts";

async function erase(ctx: CommandContext): Promise<Record<string, never>> {
  const { player, id, now } = ctx;
  const { firstId = 0 } = await ctx.subject();
  ctx.emit("player_deleted");
  const texts = await erasePlayer(ctx);
  // The staff log is walked from its newest line, which may be this command's own.
  const start = { log: firstId, replies: "", actions: id + 1 };
  scheduleSweep(ctx, { player, texts, until: id, at: now, ...start });
  return {};
}

export const deleteOwn = command({
  name: "delete_player",
  summary: "Deletes a player for good, with their name, sign-ins, progress and balances.",
  route: "DELETE /v1/players/{id}",
  access: "self",
  scope: "players",
  alone: true,
  whileFrozen: true,
  input: Nothing,
  result: Nothing,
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
  alone: true,
  input: z.strictObject({ reason: StaffReason }),
  result: Nothing,
  async run(ctx) {
    await requireHigherRole(ctx);
    return erase(ctx);
  },
});
