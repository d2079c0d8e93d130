import { z } from "zod";
import { command, StaffReason } from "../../engine/index.ts";
import { requireHigherRole } from "./rank.ts";

export const setFrozen = command({
  name: "set_frozen",
  summary: "Freezes a player, who then can't play, spend, give or receive a gift; or lifts that.",
  route: "PUT /v1/staff/players/{id}/frozen",
  access: "staff",
  role: "moderator",
  input: z.strictObject({ frozen: z.boolean(), reason: StaffReason }),
  result: z.object({ frozen: z.boolean() }),
  async run(ctx, { frozen }) {
    await requireHigherRole(ctx);
    if (frozen !== ((await ctx.subject()).frozen ?? false)) {
      await ctx.describe({ frozen: frozen || undefined });
      ctx.notify(ctx.player, "frozen", { frozen });
    }
    return { frozen };
  },
});
