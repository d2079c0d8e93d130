import { chatCommand, find, param, readPlayer, type Chat, type ChatCommand } from "guildhall/sdk";
import type { Option } from "guildhall/sdk";
import { buyItem, emptySlot, equipItem, showInventory, showShop } from "./screens.ts";
import { showSupplies, useUp } from "./screens.ts";
import { anyOrder, order, supply } from "./purchases.ts";
import { itemsOf, slotsOf } from "./wares.ts";

const page = param.optional(param.wholeNumber());
const browsing = { slot: param.optional(param.choice(slotsOf)), page };

/** A slot also answers to the id and the name of the item that is in it. */
async function wornSlots(chat: Chat): Promise<Option[]> {
  const { equipped } = await chat.call(readPlayer, {});
  return slotsOf(chat).map(({ id, name, aliases = [] }) => {
    const item = chat.content.items.get(equipped[id] ?? "");
    return {
      id,
      name,
      aliases: [...aliases, ...(item ? [item.id, ...Object.values(item.name)] : [])],
    };
  });
}

const equipping = (name: string, aliases: string[] = []): ChatCommand =>
  chatCommand({
    name,
    aliases,
    params: { item: param.choice(itemsOf) },
    run: (chat, { item }) => equipItem(chat, item),
  });

export const shopCommands = [
  chatCommand({
    name: "shop",
    aliases: ["store", "فروشگاه"],
    params: browsing,
    run: (chat, args) => showShop(chat, args.slot, args.page),
  }),
  chatCommand({
    name: "buy",
    aliases: ["خرید"],
    params: { item: anyOrder() },
    run: (chat, { item }) => ("show" in item ? item.show() : buyItem(chat, item)),
  }),
  equipping("equip", ["wear"]),
  chatCommand({
    name: "unequip",
    params: { slot: param.choice(wornSlots) },
    run: (chat, { slot }) => emptySlot(chat, slot.id),
  }),
  chatCommand({
    name: "inventory",
    aliases: ["inv", "items", "وسایل"],
    params: browsing,
    run: (chat, args) => showInventory(chat, args.slot, args.page),
  }),
  chatCommand({
    name: "use",
    aliases: ["مصرف"],
    params: { item: param.optional(supply()) },
    run: (chat, { item }) => (item ? useUp(chat, item) : showSupplies(chat)),
  }),
];

/**
 * `<word> shop`, `buy`, `equip` and `unequip` for one slot. The aliases open its shop. The caller
 * has the messages that describe them in help.
 */
export const slotCommands = (word: string, slot: string, aliases: string[] = []): ChatCommand[] => [
  chatCommand({
    name: `${word} shop`,
    aliases,
    params: { page },
    run: (chat, args) => showShop(chat, find(chat.content.slots, "slot", slot), args.page),
  }),
  chatCommand({
    name: `${word} buy`,
    params: { item: order() },
    run: (chat, { item }) => buyItem(chat, item),
  }),
  equipping(`${word} equip`),
  chatCommand({
    name: `${word} unequip`,
    params: { slot: param.optional(param.choice(wornSlots)) },
    run: (chat, args) => emptySlot(chat, args.slot?.id ?? slot),
  }),
];
