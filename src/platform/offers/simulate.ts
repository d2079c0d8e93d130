import type { Habit, SimulationContext } from "guildhall/sdk";
import { affordableOffers } from "../shop/index.ts";
import { takeOffer } from "./operations.ts";

/** After a visit a player takes each free offer once. The shop's habit weighs the others. */
export function simulate(simulation: SimulationContext): Habit {
  const { attempt, content } = simulation;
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
      if (!all.some(isFree)) return;
      for (const offer of await affordableOffers(simulation, player)) {
        if (isFree(offer)) await attempt(player, takeOffer, { offer: offer.id });
      }
    },
  };
}
