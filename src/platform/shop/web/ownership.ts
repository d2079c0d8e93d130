import type { Item, useMe } from "guildhall/web";

type Me = ReturnType<typeof useMe>;
export type Price = Item["prices"][number];

export const owns = (me: Me, item: Item): boolean => me.items.includes(item.id);

export const heldOf = (me: Me, item: Item): number => me.stock[item.id] ?? 0;

export const wears = (me: Me, { id, slot, default: standard }: Item): boolean =>
  me.equipped[slot] === undefined ? standard : me.equipped[slot] === id;

export const shortfall = (me: Me, { currency, amount }: Price): number =>
  Math.max(0, amount - (me.balances[currency] ?? 0));

export const canBuy = (me: Me, item: Item): boolean =>
  !owns(me, item) && item.prices.some((price) => shortfall(me, price) === 0);

/** What a slot's shelf holds for a player: whatever is for sale, and whatever they have. */
export const stockOf = (me: Me, catalog: Item[], slot: string): Item[] =>
  catalog.filter(
    (item) =>
      item.slot === slot && (item.prices.length > 0 || owns(me, item) || heldOf(me, item) > 0),
  );

export const yetToEarn = (me: Me, catalog: Item[], slot: string): Item[] =>
  catalog.filter(
    (item) =>
      item.slot === slot &&
      item.earned &&
      !item.retired &&
      !owns(me, item) &&
      heldOf(me, item) === 0,
  );
