import { cooldowns, Nothing, query, toInstant, z } from "guildhall/sdk";
import { settings } from "./settings.js";
import { finds, NO_FINDS } from "./state.js";

export const readFinds = query({
  name: "read_digging",
  summary: "Reads a player's finds, and when they may dig again.",
  route: "GET /v1/players/{id}/digging",
  access: "self",
  input: Nothing,
  result: z.object({ count: z.int(), best: z.int(), readyAt: z.string().nullable() }),
  async run(ctx) {
    const { restSeconds } = ctx.settings(settings);
    const at = cooldowns.readyAt(await ctx.subject(), "digging", restSeconds, ctx.now);
    const found = (await ctx.get(finds, ctx.player)) ?? NO_FINDS;
    return { ...found, readyAt: at === undefined ? null : toInstant(at) };
  },
});
