import type { Privacy } from "guildhall/sdk";
import { adventurers, claims } from "./state.ts";

export const privacy: Privacy = {
  own: [adventurers],
  kept: [claims],
  async erase(ctx) {
    const stored = await ctx.get(adventurers, ctx.player);
    if (!stored) return;
    const { daily, hunts, wins } = stored;
    ctx.put(claims, ctx.player, {
      daily: { ...daily, count: Math.min(daily.count, 1) },
      hunts,
      wins,
    });
  },
};
