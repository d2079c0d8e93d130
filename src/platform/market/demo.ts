import { between, chance, pick, readPlayer, type DemoScript } from "guildhall/sdk";
import { browseListings, buyListing, createListing, readMarket } from "./operations.ts";

/** Bots buy only while more than this many lots are up, which leaves some for visitors. */
const LEFT_UP = 12;

export const demo: DemoScript = {
  async play(bot, { random }) {
    if (!chance(random, 0.15)) return;
    const lots = (await bot.attempt(browseListings, {}))?.data ?? [];
    if (lots.length > LEFT_UP) {
      await bot.attempt(buyListing, { listing: pick(random, lots).id });
      return;
    }
    const own = await bot.attempt(readPlayer, {});
    const countOf = (id: string): number => own?.stock[id] ?? Number(own?.items.includes(id));
    const tradable = (await bot.attempt(readMarket, {}))?.items ?? [];
    const spare = tradable.filter(({ id }) => countOf(id) > 0);
    if (spare.length === 0) return;
    const { id: item, worth } = pick(random, spare);
    const count = between(random, 1, countOf(item));
    const price = Math.ceil((count * (worth ?? 1) * between(random, 80, 140)) / 100);
    await bot.attempt(createListing, { item, count, price });
  },

  /** However few lots are up, one has been sold. */
  async finish({ bots }) {
    for (const bot of bots) {
      const lot = (await bot.attempt(browseListings, {}))?.data[0];
      if (!lot || (await bot.attempt(buyListing, { listing: lot.id }))) return;
    }
  },
};
