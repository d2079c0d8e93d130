import type { DemoScript } from "guildhall/sdk";
import { takeOffer } from "../offers/index.ts";
import { setOffer } from "./offers.ts";

export const demo: DemoScript = {
  async finish({ bots }) {
    await bots[0]?.attempt(setOffer, {
      offer: "movie_night",
      name: "Pick Friday’s film",
      emoji: "🍿",
      description: "You choose, and everyone has to watch it.",
      cost: { coins: 800 },
      prize: true,
      stock: 500,
      limit: 1,
      reason: "For visitors",
    });
    for (const bot of bots.slice(0, 3)) await bot.attempt(takeOffer, { offer: "movie_night" });
  },
};
