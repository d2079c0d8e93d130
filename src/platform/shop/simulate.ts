import { chance, paging, pickWeighted, type Price } from "guildhall/sdk";
import type { Habit, SimulatedPlayer, SimulationContext } from "guildhall/sdk";

interface Ware extends Price {
  item: string;
  /** The kind of subject that would own it. */
  holder: string;
}

/** The content's offers that a player could take now. */
export async function affordableOffers(
  { attempt, content }: SimulationContext,
  player: SimulatedPlayer,
): Promise<{ id: string; cost: Record<string, number> }[]> {
  if (content.offers.size === 0) return [];
  const listed = await paging.allRows(
    async (cursor) =>
      (await attempt(player, "GET /v1/players/{id}/offers", { limit: 100, cursor })) ?? {
        data: [],
        next: null,
      },
  );
  return listed.filter(
    ({ status, lacking }) => status === "open" && Object.keys(lacking).length === 0,
  );
}

/** A visit may end in one purchase: an item at its price, or one of the content's offers. */
export function simulate(simulation: SimulationContext): Habit {
  const { attempt, totals, content, players, random } = simulation;
  let wares: Ware[] = [];

  const isConsumable = (item: string): boolean => Boolean(content.items.get(item)?.consumable);

  const costs = [...content.offers.values(), ...content.eventRules.values()];
  /** What an offer or an event takes is kept for that. */
  const isMaterial = (item: string): boolean => costs.some(({ cost }) => Object.hasOwn(cost, item));

  function isWanted(player: SimulatedPlayer, { item, holder, currency, amount }: Ware): boolean {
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
      wares = catalog.flatMap(({ id: item, slot, prices }) => {
        const holder = content.slots.get(slot)?.subject ?? "player";
        return prices.map((price) => ({ ...price, item, holder }));
      });
    },

    async leave({ player }) {
      if (!chance(random, content.simulation.players[player.kind].shopping)) return;
      // The more of their purse a thing takes, the more they want it. A cost in items weighs most.
      const shareOf = ([id, amount]: [string, number]): number =>
        content.currencies.has(id) ? (amount + 1) / (totals.balance(player.key, id) + 1) : 1;
      const wanted = [
        ...wares.filter((ware) => isWanted(player, ware)),
        ...(await affordableOffers(simulation, player)).filter(
          ({ cost }) => Object.keys(cost).length > 0,
        ),
      ];
      if (wanted.length === 0) return;
      const chosen = pickWeighted(random, wanted, (each) =>
        "cost" in each
          ? Math.max(...Object.entries(each.cost).map(shareOf))
          : shareOf([each.currency, each.amount]),
      );
      if ("cost" in chosen) {
        await attempt(player, "POST /v1/players/{id}/offers/{offer}", { offer: chosen.id });
        return;
      }
      const { item, currency } = chosen;
      const bought = await attempt(player, "POST /v1/players/{id}/purchases", { item, currency });
      if (bought && isConsumable(item) && !isMaterial(item)) {
        await attempt(player, "POST /v1/players/{id}/items/{item}/uses", { item });
      }
    },
  };
}
