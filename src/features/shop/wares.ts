import { choice, clip, fitsButton, Unclear, type Chat, type Option } from "../../chat/index.ts";
import type { Choice, Param } from "../../chat/index.ts";
import { find, fold, type Item, type Price, type Slot } from "../../engine/index.ts";
import { readHoldings, readWholeCatalog, type ItemView } from "./operations.ts";

export const DESCRIPTION_LIMIT = 200;

/** An item as one player sees it in chat. */
export interface Ware extends ItemView {
  owned: boolean;
  /** How many of a consumable they hold. */
  held: number;
  worn: boolean;
  equippable: boolean;
}

export const slotsOf = ({ content }: Chat): (Slot & Option)[] =>
  [...content.slots.values()]
    .filter(({ subject }) => subject === "player")
    .map((slot) => ({ ...slot, aliases: [`${slot.id}s`] }));

export const itemsOf = ({ content }: Chat): Item[] => [...content.items.values()];

export async function readWares(chat: Chat): Promise<Ware[]> {
  const { items, equipped, stock } = await chat.call(readHoldings, {});
  const owned = new Set(items);
  return (await chat.call(readWholeCatalog, {})).map((item) => {
    const slot = find(chat.content.slots, "slot", item.slot);
    const worn = equipped[item.slot];
    return {
      ...item,
      name: clip(item.name),
      description: item.description && clip(item.description, DESCRIPTION_LIMIT),
      owned: owned.has(item.id),
      held: stock[item.id] ?? 0,
      worn: slot.equippable && (worn === undefined ? item.default : worn === item.id),
      equippable: slot.equippable,
    };
  });
}

export interface Order {
  item: Item;
  currency?: string;
  maxPrice?: number;
  count?: number;
}

/** What follows `command` to pay a shown price and no more. Empty when no button could carry it. */
export function orderAt(
  { t }: Chat,
  item: Pick<ItemView, "id" | "name">,
  price: Price,
  command = "buy",
): Choice[] {
  const value = `${item.id} ${price.currency}:${price.amount}`;
  const label = `${clip(item.name)} · ${t.money(price.amount, price.currency)}`;
  return fitsButton(`${command} ${value}`) ? [{ value, label }] : [];
}

/** Reads `cash` or `cash:15`. */
function readPayment({ content }: Chat, word: string): Omit<Order, "item"> | undefined {
  const [, typed, cap] = /^([^:]+)(?::(\d{1,16}))?$/.exec(fold(word)) ?? [];
  const currency = [...content.currencies.values()].find(({ id, name }) =>
    [id, ...Object.values(name)].some((spelling) => fold(spelling) === typed),
  );
  return currency && { currency: currency.id, maxPrice: cap ? Number(cap) : undefined };
}

/** An item, then perhaps a way to pay. A whole name wins, so `bag of coins` stays an item. */
export function order(among: (chat: Chat) => Item[] = itemsOf): Param<Order> {
  const anItem = choice(among);

  async function lookUp(chat: Chat, text: string): Promise<Item | Unclear> {
    try {
      return await anItem.read(chat, text);
    } catch (error) {
      if (error instanceof Unclear) return error;
      throw error;
    }
  }

  return {
    ...anItem,
    async read(chat, text) {
      let found = await lookUp(chat, text);
      if (!(found instanceof Unclear)) return { item: found };

      const words = text.split(" ");
      const payment = words.length > 1 ? readPayment(chat, words.pop() ?? "") : undefined;
      if (payment) found = await lookUp(chat, words.join(" "));
      if (!(found instanceof Unclear)) return { item: found, ...payment };

      // A suggestion buys when it is pressed, so it must say what it costs.
      const catalog = await chat.call(readWholeCatalog, {});
      const offers = found.choices.flatMap((offer) => {
        const item = catalog.find(({ id }) => id === offer.value);
        const price = item?.prices.find((p) => p.currency === (payment?.currency ?? p.currency));
        return item && price ? orderAt(chat, item, price) : [];
      });
      throw new Unclear(found.code, text, offers);
    },
  };
}

/** Lets a consumable be named with a number, as in `3 potion` or `potion x3`. A whole name wins. */
export const counted = (param: Param<Order>): Param<Order> => ({
  ...param,
  async read(chat, text) {
    try {
      return await param.read(chat, text);
    } catch (error) {
      const words = text.split(" ");
      const at = words.findLastIndex((word) => /^[x×]?\d{1,9}$/.test(fold(word)));
      if (!(error instanceof Unclear) || at < 0 || words.length === 1) throw error;
      const count = Number(fold(words.splice(at, 1).join()).replace(/\D/, ""));
      const found = await param.read(chat, words.join(" "));
      if (!found.item.consumable) throw error;
      return { ...found, count };
    }
  },
});

/** Offers consumables, but understands any item, so that the refusal can say why not. */
export const supply = (): Param<Order> =>
  counted({
    ...choice((chat) => itemsOf(chat).filter(({ consumable }) => consumable)),
    read: async (chat, text) => ({ item: await choice(itemsOf).read(chat, text) }),
  });
