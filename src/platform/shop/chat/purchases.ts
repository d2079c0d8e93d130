// From words such as `3 potion cash:15` to an item, a count and a way to pay.
import { ArgumentError, param, texts, type Chat, type Choice, type Item } from "guildhall/sdk";
import type { Param } from "guildhall/sdk";
import { isAmbiguous } from "../../../chat/index.ts";
import { isDefinedByStaff, plainText } from "../../../engine/index.ts";
import { readWholeCatalog } from "../operations.ts";
import { goodsIn, type Good } from "./sections.ts";
import { itemsOf, orderAt } from "./wares.ts";

export interface PurchaseRequest {
  item: Item;
  currency?: string;
  maxPrice?: number;
  count?: number;
}

/** One way to take the typed words, with those that are left to name the item. */
type Split = Omit<PurchaseRequest, "item"> & { words: string[] };

/** The split as it is, and with its last word as a payment: `cash` or `cash:15`. */
function withPayment({ content }: Chat, split: Split): Split[] {
  const words = split.words.slice(0, -1);
  const [, typed, cap] =
    /^([^:]+)(?::(\d{1,16}))?$/.exec(plainText(split.words.at(-1) ?? "")) ?? [];
  if (typed === undefined || words.length === 0) return [split];
  const maxPrice = cap ? Number(cap) : undefined;
  const payments = [...content.currencies.values()]
    .filter(({ id, name }) =>
      [id, ...Object.values(name)].some((each) => texts.isSame(each, typed)),
    )
    .map(({ id }) => ({ ...split, words, currency: id, maxPrice }));
  return [split, ...payments];
}

/** The words as they are, and with a count such as `3` or `x3` first, last or before a payment. */
function withCount(words: string[]): Split[] {
  const places = words.length > 1 ? new Set([0, words.length - 2, words.length - 1]) : [];
  const counted = [...places].flatMap((at) => {
    const digits = /^[x×]?(\d{1,9})$/.exec(plainText(words[at] ?? ""))?.[1];
    return digits ? { words: words.filter((_, index) => index !== at), count: Number(digits) } : [];
  });
  return [{ words }, ...counted];
}

/**
 * The one order that the words can mean. Otherwise it asks: among the orders that fit, such as
 * Potion 2 and two of Potion, or else among near misses.
 */
async function readOrder(
  chat: Chat,
  text: string,
  items: Item[],
  {
    splits,
    offer,
  }: { splits: Split[]; offer: (orders: PurchaseRequest[]) => Promise<Choice[]> | Choice[] },
): Promise<PurchaseRequest> {
  const fitting: PurchaseRequest[] = [];
  const near: PurchaseRequest[] = [];
  for (const { words, ...terms } of splits) {
    const ordersOf = (ids: string[]): PurchaseRequest[] =>
      ids
        .flatMap((id) => items.filter((item) => item.id === id))
        .filter(({ consumable }) => consumable || terms.count === undefined)
        .map((item) => ({ item, ...terms }));
    try {
      fitting.push(...ordersOf([(await param.choice(() => items).read(chat, words.join(" "))).id]));
    } catch (error) {
      if (!(error instanceof ArgumentError)) throw error;
      const orders = ordersOf(error.choices.map(({ value }) => value));
      if (isAmbiguous(error)) fitting.push(...orders);
      // A later split explains more of the words.
      else if (orders.length > 0) near.splice(0, near.length, ...orders);
    }
  }
  if (fitting.length === 1) return fitting[0] as PurchaseRequest;
  if (fitting.length > 1) throw new ArgumentError("invalid_ambiguous", text, await offer(fitting));
  throw new ArgumentError("unknown_choice", text, await offer(near));
}

const times = ({ t }: Chat, { value, label }: Choice, count: number | undefined): Choice =>
  count === undefined
    ? { value, label }
    : { value: `${value} x${count}`, label: `${t.number(count)} × ${label}` };

/** A suggestion buys when it is pressed, so it must say what it costs. */
async function pricedOffers(chat: Chat, orders: PurchaseRequest[]): Promise<Choice[]> {
  const catalog = await chat.call(readWholeCatalog, {});
  return orders.flatMap(({ item: { id }, currency, count }) => {
    const item = catalog.find((each) => each.id === id);
    const price = item?.prices.find((each) => each.currency === (currency ?? each.currency));
    const offers = item && price ? orderAt(chat, item, price) : [];
    return offers.map((offer) => times(chat, offer, count));
  });
}

/** An item to buy, perhaps with a count and a way to pay. */
export const order = (among: (chat: Chat) => Item[] = itemsOf): Param<PurchaseRequest> => ({
  ...param.choice(among),
  read: (chat, text) =>
    readOrder(chat, text, among(chat), {
      splits: withCount(text.split(" ")).flatMap((split) => withPayment(chat, split)),
      offer: (orders) => pricedOffers(chat, orders),
    }),
});

const SUGGESTION_LIMIT = 25;

/** Anything in the shop. What staff sell is suggested first, but an item keeps its name. */
export function anyOrder(): Param<PurchaseRequest | Good> {
  const good = param.choice(goodsIn);
  const item = order((chat) => {
    const isStaffs = ({ id }: Item): number =>
      Number(isDefinedByStaff(chat.content, `items.${id}`));
    return itemsOf(chat).sort((a, b) => isStaffs(b) - isStaffs(a));
  });
  return {
    ...item,
    async read(chat, text) {
      try {
        return await item.read(chat, text);
      } catch (error) {
        if (!(error instanceof ArgumentError) || isAmbiguous(error)) throw error;
        return Promise.resolve(good.read(chat, text)).catch((missed: unknown) => {
          if (!(missed instanceof ArgumentError)) throw missed;
          throw new ArgumentError(missed.code, text, [...missed.choices, ...error.choices]);
        });
      }
    },
    async suggest(chat, text) {
      const lists = await Promise.all([good, item].map(async (each) => each.suggest?.(chat, text)));
      return lists.flatMap((list) => list ?? []).slice(0, SUGGESTION_LIMIT);
    },
  };
}

/** Suggests consumables, but understands any item, so that the refusal can say why not. */
export const supply = (): Param<PurchaseRequest> => ({
  ...param.choice((chat) => itemsOf(chat).filter(({ consumable }) => consumable)),
  read: (chat, text) =>
    readOrder(chat, text, itemsOf(chat), {
      splits: withCount(text.split(" ")),
      offer: (orders) =>
        orders.map(({ item, count }) =>
          times(chat, { value: item.id, label: item.name[chat.t.locale] }, count),
        ),
    }),
});
