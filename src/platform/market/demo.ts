import { between, chance, pick, readPlayer, type DemoScript } from "guildhall/sdk";
import { browseListings, buyListing, createListing, readMarket } from "./operations.ts";

/** Bots buy only while more than this many lots are up, which leaves some for visitors. */
const LEFT_UP = 6;

export const demo: DemoScript = {
  async play(bot, { random }) {
    if (!chance(random, 0.3)) return;
    const lots = (await bot.attempt(browseListings, {}))?.data ?? [];
    if (lots.length > LEFT_UP) {
      await bot.attempt(buyListing, { listing: pick(random, lots).id });
      return;
    }
    const tradable = (await bot.attempt(readMarket, {}))?.items ?? [];
    const stock = Object.entries((await bot.attempt(readPlayer, {}))?.stock ?? {});
    const spare = stock.filter(([item]) => tradable.includes(item));
    if (spare.length === 0) return;
    const [item, held] = pick(random, spare);
    const count = between(random, 1, held);
    await bot.attempt(createListing, { item, count, price: count * between(random, 25, 60) });
  },
};
