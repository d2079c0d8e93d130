import { BALANCE_LIMIT } from "../content/parts.ts";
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

/** How many of an item a subject has gained. One that everyone has does not count. */
export const countOf = ({ items, stock }: Subject, { id, consumable }: Item): number =>
  consumable ? (stock?.[id] ?? 0) : Number(Object.hasOwn(items, id));

/** A subject with more of an item, or with a negative change fewer. The last one leaves its slot. */
export function withItems(
  subject: Subject,
  item: Item,
  change: number,
  now: number,
): Result<Subject> {
  const { id, consumable } = item;
  const held = countOf(subject, item);
  const after = held + change;
  if (after < 0) return refuse("not_enough_items", { item: id, held, needed: -change });
  if (after > BALANCE_LIMIT) return refuse("item_limit", { item: id, limit: BALANCE_LIMIT });
  if (consumable) {
    const { [id]: _held, ...others } = subject.stock ?? {};
    return ok({ ...subject, stock: after === 0 ? others : { ...subject.stock, [id]: after } });
  }
  if (change > 0 && owns(subject, item)) return refuse("already_owned", { item: id });
  if (after > 0) return ok({ ...subject, items: { ...subject.items, [id]: now } });
  const { [id]: _gained, ...items } = subject.items;
  const worn = Object.entries(subject.equipped).filter(([, each]) => each !== id);
  return ok({ ...subject, items, equipped: Object.fromEntries(worn) });
}
