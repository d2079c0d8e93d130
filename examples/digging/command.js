import { between, command, MINT, Nothing, z } from "guildhall/sdk";
import { settings } from "./settings.js";
import { finds, NO_FINDS } from "./state.js";

export const dig = command({
  name: "play_digging",
  summary: "Digs up some coins.",
  route: "POST /v1/players/{id}/digging",
  access: "self", // The player, or an API key.
  input: Nothing,
  result: z.object({ coins: z.int() }),
  async run(ctx) {
    const { mostCoins, restSeconds } = ctx.settings(settings);
    await ctx.useCooldown("digging", restSeconds); // Refuses until the wait is over.

    const coins = between(ctx.random, 1, mostCoins);
    const pay = { currency: "coins", amount: coins, reason: "digging" };
    await ctx.transfer({ from: MINT, to: ctx.self, ...pay });

    const { count, best } = (await ctx.get(finds, ctx.player)) ?? NO_FINDS;
    ctx.put(finds, ctx.player, { count: count + 1, best: Math.max(best, coins) });
    ctx.emit("digging_played", { coins }); // Stats, achievements and quests follow from events.
    return { coins };
  },
});
