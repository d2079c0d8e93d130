import { command, Refusal, schemas, z } from "guildhall/sdk";
import { requireHigherRole, roleOf } from "../../engine/index.ts";
import { isOnSelf } from "./rank.ts";

export const setFrozen = command({
  name: "set_frozen",
  summary: "Freezes a player, who then can't play, spend, give or receive a gift; or lifts that.",
  route: "PUT /v1/staff/players/{id}/frozen",
  access: "staff",
  role: "moderator",
  input: z.strictObject({ frozen: z.boolean(), reason: schemas.StaffReason }),
  result: z.object({ frozen: z.boolean() }),
  async run(ctx, { frozen }) {
    // Nobody stands above an owner, so they may lift their own.
    if (isOnSelf(ctx) && (frozen || (await roleOf(ctx, ctx.caller)) !== "owner"))
      throw new Refusal("not_outranked");
    await requireHigherRole(ctx);
    if (frozen !== ((await ctx.subject()).frozen ?? false)) {
      await ctx.updateSubject({ frozen: frozen || undefined });
      ctx.notify(ctx.player, "frozen", { frozen });
    }
    return { frozen };
  },
});
