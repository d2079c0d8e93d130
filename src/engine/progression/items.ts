import type { Definitions, Item, Slot } from "../content/definitions.ts";
import { ok, refuse, type Result } from "../../common/refusal.ts";
import type { Subject } from "../ledger/subjects.ts";

export const owns = (subject: Subject, item: Item): boolean =>
  item.default || Object.hasOwn(subject.items, item.id);

const shelves = new WeakMap<Definitions["items"], { common: Item[]; places: Map<Item, number> }>();

/** In the content's order, with those that everyone has. */
export function ownedItems({ items }: Definitions, subject: Subject): Item[] {
  let shelf = shelves.get(items);
  if (!shelf) {
    const all = [...items.values()];
    const places = new Map(all.map((item, place) => [item, place]));
    shelves.set(items, (shelf = { common: all.filter((item) => item.default), places }));
  }
  const { common, places } = shelf;
  const owned = [...common];
  for (const id in subject.items) {
    const item = items.get(id);
    if (item?.id === id && !item.default) owned.push(item);
  }
  return owned.sort((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0));
}

/** What stands in a slot: the equipped item, else the one that everyone has. */
export const wornItem = (content: Definitions, subject: Subject, slot: string): Item | undefined =>
  content.items.get(subject.equipped[slot] ?? "") ??
  [...content.items.values()].find((item) => item.default && item.slot === slot);

/** A subject's slots once an item, or nothing, is put in one of them. */
export function wear(subject: Subject, slot: Slot, item?: Item): Result<Subject["equipped"]> {
  if (item && item.slot !== slot.id) return refuse("wrong_slot", { item: item.id, slot: slot.id });
  if (item?.consumable) return refuse("only_usable", { item: item.id });
  if (!slot.equippable) return refuse("not_equippable", { slot: slot.id });
  if (item && !owns(subject, item)) return refuse("not_owned", { item: item.id });

  const others = Object.entries(subject.equipped).filter(([id]) => id !== slot.id);
  return ok(Object.fromEntries(item && !item.default ? [...others, [slot.id, item.id]] : others));
}

/** A subject's consumables once some are added, or with a negative count taken. */
export function restock(
  { stock = {} }: Subject,
  item: Item,
  count: number,
): Result<Subject["stock"]> {
  if (!item.consumable) return refuse("not_consumable", { item: item.id });
  const { [item.id]: held = 0, ...others } = stock;
  if (held + count < 0) return refuse("not_enough_items", { item: item.id, held });
  return ok(held + count === 0 ? others : { ...stock, [item.id]: held + count });
}

/** A subject without an item. An item that everyone has cannot be taken. */
export function strip(subject: Subject, item: Item, count: number): Result<Subject> {
  const { [item.id]: gained, ...items } = subject.items;
  const held = item.consumable ? (subject.stock?.[item.id] ?? 0) : Number(gained !== undefined);
  if (held < count) return refuse("item_not_held", { item: item.id, player: subject.name, held });
  const worn = Object.entries(subject.equipped).filter(([, id]) => id !== item.id);
  if (!item.consumable) return ok({ ...subject, items, equipped: Object.fromEntries(worn) });
  const stock = restock(subject, item, -count);
  return stock.ok ? ok({ ...subject, stock: stock.value }) : stock;
}
