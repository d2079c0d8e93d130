import { chance, paging, pick, type Habit, type SimulationContext } from "guildhall/sdk";
import { readOffers, takeOffer } from "./operations.ts";

/** After a visit a player takes each free offer once, and when shopping one that they can pay for. */
export function simulate({ attempt, content, random }: SimulationContext): Habit {
  const all = [...content.offers.values()];
  if (all.length === 0) return {};
  const isFree = ({ cost }: { cost: object }): boolean => Object.keys(cost).length === 0;
  const shops = [...content.shops.values()];
  return {
    flows: Object.fromEntries(
      all.map(({ id, name }) => {
        const shop = shops.find(({ from }) => from.includes(id));
        return [`offer:${id}`, shop ? `Shop: ${shop.name.en}` : `Offer: ${name.en}`];
      }),
    ),
    spending: ["offer"],

    async leave({ player }) {
      const isShopping = chance(random, content.simulation.players[player.kind].shopping);
      if (!isShopping && !all.some(isFree)) return;
      const offers = await paging.allRows(
        async (cursor) =>
          (await attempt(player, readOffers, { limit: 100, cursor })) ?? { data: [], next: null },
      );
      const open = offers.filter(
        ({ status, lacking }) => status === "open" && Object.keys(lacking).length === 0,
      );
      const priced = isShopping ? open.filter((offer) => !isFree(offer)) : [];
      const chosen = [...(priced.length > 0 ? [pick(random, priced)] : []), ...open.filter(isFree)];
      for (const { id } of chosen) await attempt(player, takeOffer, { offer: id });
    },
  };
}
