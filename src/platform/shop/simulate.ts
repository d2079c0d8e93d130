import { chance, paging, pickWeighted, type Price } from "guildhall/sdk";
import type { Habit, SimulatedPlayer, SimulationContext } from "guildhall/sdk";

interface Offer extends Price {
  item: string;
  /** The kind of subject that would own it. */
  holder: string;
}

export function simulate({ attempt, totals, content, players, random }: SimulationContext): Habit {
  let offers: Offer[] = [];

  const isConsumable = (item: string): boolean => Boolean(content.items.get(item)?.consumable);

  const costs = [...content.offers.values(), ...content.eventRules.values()];
  /** What an offer or an event takes is kept for that. */
  const isMaterial = (item: string): boolean => costs.some(({ cost }) => Object.hasOwn(cost, item));

  function isWanted(player: SimulatedPlayer, { item, holder, currency, amount }: Offer): boolean {
    if (totals.balance(player.key, currency) < amount) return false;
    const owner = holder === "player" ? player.key : player.leads.get(holder);
    return owner !== undefined && (isConsumable(item) || !totals.owns(owner, item));
  }

  const shelfOf = (slot: string): string => `Shop: ${content.slots.get(slot)?.name.en ?? slot}`;
  return {
    flows: Object.fromEntries(
      [...content.items.values()].map(({ id, slot }) => [`purchase:${id}`, shelfOf(slot)]),
    ),
    spending: ["purchase"],

    async prepare() {
      const catalog = await paging.allRows(
        async (cursor) =>
          (await attempt(players[0] as SimulatedPlayer, "GET /v1/catalog", {
            limit: 100,
            cursor,
          })) ?? {
            data: [],
            next: null,
          },
      );
      offers = catalog.flatMap(({ id: item, slot, prices }) => {
        const holder = content.slots.get(slot)?.subject ?? "player";
        return prices.map((price) => ({ ...price, item, holder }));
      });
    },

    async leave({ player }) {
      if (!chance(random, content.simulation.players[player.kind].shopping)) return;
      const wanted = offers.filter((offer) => isWanted(player, offer));
      if (wanted.length === 0) return;
      // The more of their purse a thing takes, the more they want it.
      const { item, currency } = pickWeighted(
        random,
        wanted,
        (offer) => (offer.amount + 1) / (totals.balance(player.key, offer.currency) + 1),
      );
      const bought = await attempt(player, "POST /v1/players/{id}/purchases", { item, currency });
      if (bought && isConsumable(item) && !isMaterial(item)) {
        await attempt(player, "POST /v1/players/{id}/items/{item}/uses", { item });
      }
    },
  };
}
