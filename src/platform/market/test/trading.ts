import { openHall } from "../../../../test/support/hall.ts";
import { ROGUELITE } from "../../../../test/support/roguelite.ts";

export const LIST = "POST /v1/players/{id}/listings";
export const BUY = "POST /v1/players/{id}/listings/{listing}/purchases";
export const CANCEL = "DELETE /v1/players/{id}/listings/{listing}";
export const REVERSE = "POST /v1/staff/trades/{trade}/reversal";

/** Iron is worth 18, by the offer of ingots. A sword has no price, and is held once. */
export const TRADING = {
  ...ROGUELITE,
  items: { ...ROGUELITE.items, sword: { ...ROGUELITE.items.sword, tradable: true } },
};

export const giveItem = (hall, player, item, count = 1) =>
  hall.call("POST /v1/players/{id}/items", { item, count }, { player });

/** A player with 1,000 gold and 20 iron. */
export async function trader(hall, id) {
  const player = await hall.join(id);
  await player.grant(1000, "gold");
  await giveItem(hall, id, "iron", 20);
  return {
    ...player,
    list: async (count, price, item = "iron") =>
      (await player.call(LIST, { item, count, price })).result.listing,
    buy: (listing) => player.call(BUY, { listing }),
    inbox: async () => (await player.call("GET /v1/players/{id}/inbox")).data,
    async holds() {
      const { balances, stock } = await player.read();
      return { gold: balances.gold, iron: stock.iron ?? 0 };
    },
  };
}

export async function openMarket(more = {}, { open = openHall, ...options } = {}) {
  const hall = await open({ content: { ...TRADING, ...more }, ...options });
  return { hall, ann: await trader(hall, "ann"), bob: await trader(hall, "bob") };
}
