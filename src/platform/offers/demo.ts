import { chance, pick, type DemoScript } from "guildhall/sdk";
import { readOffers, takeOffer } from "./operations.ts";

export const demo: DemoScript = {
  async play(bot, { random }) {
    if (!chance(random, 0.1)) return;
    const offers = (await bot.attempt(readOffers, {}))?.data ?? [];
    // What has a stock is left for visitors.
    const open = offers.filter(({ status, stock }) => status === "open" && stock === null);
    if (open.length > 0) await bot.attempt(takeOffer, { offer: pick(random, open).id });
  },
};
