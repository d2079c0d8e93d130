import type { DemoScript } from "guildhall/sdk";
import { enterGiveaway } from "./entering.ts";
import { endGiveaway, startGiveaway } from "./staff/operations.ts";

const reason = "For visitors";

export const demo: DemoScript = {
  async finish({ bots }) {
    const [host] = bots;
    const past = await host?.attempt(startGiveaway, {
      name: "A title of your own",
      lasts: "1h",
      requires: [],
      reason,
    });
    const open = await host?.attempt(startGiveaway, {
      ...{ name: "The weekend purse", gives: { coins: 5000 }, places: 3, lasts: "2d", reason },
      requires: [],
    });
    if (!past || !open) return;
    for (const bot of bots.slice(0, 12)) {
      for (const { id } of [past, open]) await bot.attempt(enterGiveaway, { giveaway: id });
    }
    await host?.attempt(endGiveaway, { giveaway: past.id, reason });
  },
};
