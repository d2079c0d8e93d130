import { chance, paging, pickWeighted, type Price } from "guildhall/sdk";
import type { Habit, Player, Stage } from "../../simulator/stage.ts";

interface Offer extends Price {
  item: string;
  /** The kind of subject that would own it. */
  holder: string;
}

export function shop({ attempt, books, content, players, random }: Stage): Habit {
  let offers: Offer[] = [];

  const isConsumable = (item: string): boolean => Boolean(content.items.get(item)?.consumable);

  function isWanted(player: Player, { item, holder, currency, amount }: Offer): boolean {
    if (books.balance(player.key, currency) < amount) return false;
    const owner = holder === "player" ? player.key : player.leads.get(holder);
    return owner !== undefined && (isConsumable(item) || !books.owns(owner, item));
  }

  return {
    async prepare() {
      const catalog = await paging.allRows(
        async (cursor) =>
          (await attempt(players[0] as Player, "GET /v1/catalog", { limit: 100, cursor })) ?? {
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
        (offer) => (offer.amount + 1) / (books.balance(player.key, offer.currency) + 1),
      );
      const bought = await attempt(player, "POST /v1/players/{id}/purchases", { item, currency });
      if (bought && isConsumable(item)) {
        await attempt(player, "POST /v1/players/{id}/items/{item}/uses", { item });
      }
    },
  };
}
