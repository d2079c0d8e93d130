import { command, Refusal, schemas, z } from "guildhall/sdk";
import { keepsActivity } from "./content.ts";
import { curveOf, TOP_LEVEL, XP_LIMIT } from "./rules/curve.ts";
import { activitySettings } from "./settings.ts";
import { changeXp, xpOf } from "./xp.ts";

export const XP_MODES = ["give", "take", "set", "level"] as const;

export const adjustActivity = command({
  name: "adjust_activity",
  summary: "Corrects a player's activity XP. No level that this reaches is announced or paid.",
  route: "POST /v1/staff/players/{id}/activity",
  access: "staff",
  scope: "grants",
  input: z.strictObject({
    mode: z.enum(XP_MODES).describe("`level` sets the XP at which the level `amount` begins."),
    amount: z.int().min(0).max(XP_LIMIT),
    reason: schemas.StaffReason,
  }),
  result: z.object({ was: z.int(), xp: z.int(), level: z.int() }),
  async run(ctx, { mode, amount }) {
    if (!keepsActivity(ctx.content)) throw new Refusal("unknown_feature", { id: "activity" });
    if (mode === "level" && amount > TOP_LEVEL) {
      throw new Refusal("invalid_activity_level", { limit: TOP_LEVEL });
    }
    const was = xpOf(await ctx.subject());
    const target = mode === "level" ? curveOf(ctx.settings(activitySettings))(amount) : amount;
    const wanted = mode === "give" ? amount : mode === "take" ? -amount : target - was;
    const { amount: change, level } = await changeXp(ctx, { amount: wanted, source: "staff" });
    await ctx.noteInStaffLog({ was, now: was + change });
    return { was, xp: was + change, level };
  },
});
