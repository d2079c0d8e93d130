import { find, layout, type Chat, type Choice, type Item, type Option } from "guildhall/sdk";
import type { Price } from "guildhall/sdk";
import { sayEmoji } from "../../../chat/index.ts";
import { type Slot } from "../../../engine/index.ts";
import { readHoldings, readWholeCatalog, type ItemView } from "../operations.ts";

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

export const titleOf = ({ emoji, name }: { emoji?: string; name: string }): string =>
  [emoji && sayEmoji(emoji), layout.clip(name)].filter(Boolean).join(" ");

export async function readWares(chat: Chat): Promise<Ware[]> {
  const { items, equipped, stock } = await chat.call(readHoldings, {});
  const owned = new Set(items);
  return (await chat.call(readWholeCatalog, {})).map((item) => {
    const slot = find(chat.content.slots, "slot", item.slot);
    const worn = equipped[item.slot];
    return {
      ...item,
      name: layout.clip(item.name),
      description: item.description && layout.clip(sayEmoji(item.description), DESCRIPTION_LIMIT),
      owned: owned.has(item.id),
      held: stock[item.id] ?? 0,
      worn: slot.equippable && (worn === undefined ? item.default : worn === item.id),
      equippable: slot.equippable,
    };
  });
}

/** What follows `command` to pay a shown price and no more. Empty when no button could carry it. */
export function orderAt(
  { t }: Chat,
  item: Pick<ItemView, "id" | "name">,
  price: Price,
  command = "buy",
): Choice[] {
  const value = `${item.id} ${price.currency}:${price.amount}`;
  const label = `${layout.clip(item.name)} · ${t.money(price.amount, price.currency)}`;
  return layout.fitsButton(`${command} ${value}`) ? [{ value, label }] : [];
}
