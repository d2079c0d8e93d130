import { between, chance, pick, readPlayer } from "guildhall/sdk";
import type { Habit, SimulationContext } from "guildhall/sdk";
import { browseListings, buyListing, createListing, tradableItems } from "./operations.ts";
import { statedWorth } from "./worth.ts";

/** What players ask for an item that the content puts no price on. */
const GUESSED_WORTH = 10;

/** A player who is shopping lists half of one supply a little under its worth, or buys a lot. */
export function simulate({ attempt, content, random }: SimulationContext): Habit {
  const items = tradableItems(content);
  if (!content.market || items.length === 0) return {};
  return {
    flows: { trade_fee: "Market fees" },
    async leave({ player }) {
      if (!chance(random, content.simulation.players[player.kind].shopping)) return;
      const item = pick(random, items);
      const own = await attempt(player, readPlayer, {});
      const held = own?.stock[item.id] ?? Number(own?.items.includes(item.id));
      if (held > 0 && chance(random, 0.5)) {
        const count = Math.ceil(held / 2);
        const worth = count * (statedWorth(content, item) ?? GUESSED_WORTH);
        const price = Math.max(1, Math.round((worth * between(random, 70, 100)) / 100));
        await attempt(player, createListing, { item: item.id, count, price });
        return;
      }
      const found = await attempt(player, browseListings, { item: item.id, limit: 10 });
      const lot = found?.data.find(
        ({ seller, currency, price }) =>
          seller.id !== player.id && price <= (own?.balances[currency] ?? 0),
      );
      if (lot) await attempt(player, buyListing, { listing: lot.id });
    },
  };
}
