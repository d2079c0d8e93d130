import {
  find,
  layout,
  readPlayer,
  Refusal,
  type Button,
  type Chat,
  type Draft,
} from "guildhall/sdk";
import type { Field, Item } from "guildhall/sdk";
import { sayEmoji, type Menus } from "../../../chat/index.ts";
import { isDefinedByStaff, ITEM, type Slot } from "../../../engine/index.ts";
import { describeOdds } from "../../loot/index.ts";
import { showcaseOf } from "../art/showcase.ts";
import { equip, purchase, readHoldings, unequip, useItem } from "../operations.ts";
import { isIngredient } from "../ingredients.ts";
import type { PurchaseRequest } from "./purchases.ts";
import { boughtElsewhere, featuredIn } from "./sections.ts";
import { DESCRIPTION_LIMIT, orderAt, readWares, slotsOf, titleOf, type Ware } from "./wares.ts";

const SAMPLES = 4;
/** With more shelves than these, samples of each would bury what staff sell. */
const SAMPLED_SHELVES = 3;
/** As many names as one field holds. */
const BASICS_LIMIT = 12;

const slotMenu = ({ t }: Chat, slots: Slot[], command: string): Menus =>
  layout.menu(
    t.say("shop.pick_slot"),
    slots.map(({ id }) => ({
      label: layout.clip(t.name("slot", id)),
      command: `${command} ${id}`,
    })),
  );

const equipMenu = ({ t }: Chat, wares: Ware[]): Menus =>
  layout.menu(
    t.say("shop.pick_equip"),
    wares
      .filter(({ owned, worn, equippable }) => owned && equippable && !worn)
      .map(({ id, name }) => ({ label: name, command: `equip ${id}` })),
  );

const useMenu = ({ t }: Chat, wares: Ware[]): Menus =>
  layout.menu(
    t.say("shop.pick_use"),
    wares
      .filter(({ held, ingredient }) => held > 0 && !ingredient)
      .map(({ id, name }) => ({ label: name, command: `use ${id}` })),
  );

/** One option for each price of each item that the player lacks. */
export const buyMenu = (chat: Chat, wares: Ware[]): Menus =>
  layout.menu(
    chat.t.say("shop.pick_buy"),
    wares
      .filter(({ owned }) => !owned)
      .flatMap((ware) => ware.prices.slice(0, 2).flatMap((price) => orderAt(chat, ware, price)))
      .map(({ label, value }) => ({ label, command: `buy ${value}` })),
  );

/** The odds of the chests among some items, so that nobody buys or opens one blind. */
const oddsAmong = (chat: Chat, items: { id: string }[]): Promise<Field[]> =>
  describeOdds(chat, Object.fromEntries(items.map(({ id }) => [ITEM + id, 1])));

export function sayGained(chat: Chat, bundle: Record<string, number>): string {
  const gained = layout.sayBundle(chat, bundle);
  return chat.t.say(gained ? "shop.gained" : "shop.gained_nothing", { gained });
}

/** A button to open each of the first chests among what was gained. */
export const useButtons = ({ t, content }: Chat, gained: Record<string, number>): Button[] =>
  Object.keys(gained)
    .filter((id) => !content.currencies.has(id) && content.items.get(id)?.gives)
    .slice(0, 3)
    .map((id) => ({
      label: t.say("shop.open", { name: layout.clip(t.name("item", id)) }),
      command: `use ${id}`,
      style: "primary",
    }));

function lookOf(
  { content }: Chat,
  { look, slot, rarity }: Item | Ware,
): Pick<Field, "icon" | "color"> {
  return {
    icon: look.icon ?? content.slots.get(slot)?.icon,
    color: content.rarities.get(rarity)?.color,
  };
}

function sayStatus(chat: Chat, { worn, owned, held, prices }: Ware): string {
  if (owned) return chat.t.say(worn ? "shop.worn" : "shop.owned");
  const parts = [
    layout.sayPrices(chat, prices),
    held > 0 && chat.t.say("shop.held", { count: held }),
  ];
  return parts.filter(Boolean).join(" · ");
}

const describe = (chat: Chat, ware: Ware): Field => ({
  name: titleOf(ware),
  value: [
    `${chat.t.name("rarity", ware.rarity)} · ${ware.id}`,
    ware.description ?? (ware.look.title && layout.clip(ware.look.title)),
    ware.gives && layout.clip(`🎁 ${layout.sayBundle(chat, ware.gives)}`),
    sayStatus(chat, ware),
  ]
    .filter(Boolean)
    .join("\n"),
  inline: true,
  ...lookOf(chat, ware),
});

async function sayPurse(chat: Chat, wares: Ware[]): Promise<string> {
  const { balances } = await chat.call(readPlayer, {});
  const accepted = new Set(wares.flatMap(({ prices }) => prices.map(({ currency }) => currency)));
  const held = Object.entries(balances).filter(([currency]) => accepted.has(currency));
  const money = layout.sayMoney(chat, Object.fromEntries(held));
  return money ? chat.t.say("shop.purse", { money }) : "";
}

function sample(chat: Chat, { id, icon }: Slot, wares: Ware[]): Field {
  const { t } = chat;
  const lines = wares
    .slice(0, SAMPLES)
    .map((ware) => `${titleOf(ware)} · ${sayStatus(chat, ware)}`);
  if (wares.length > SAMPLES) lines.push(t.say("shop.more", { count: wares.length - SAMPLES }));
  return { name: layout.clip(t.name("slot", id)), value: lines.join("\n"), icon };
}

/** One field with a line for each shelf, and its lowest price in the first currency that it takes. */
function summarise(chat: Chat, slots: Slot[], stockOf: (slot: Slot) => Ware[]): Field[] {
  const { t } = chat;
  const lines = slots.map((slot) => {
    const wares = stockOf(slot);
    const prices = wares.flatMap((ware) => ware.prices);
    const lowest = prices
      .filter(({ currency }) => currency === prices[0]?.currency)
      .sort((a, b) => a.amount - b.amount);
    const shelf = layout.clip(t.name("slot", slot.id), 40);
    const money = layout.sayPrices(chat, lowest.slice(0, 1));
    return t.say("shop.shelf", { shelf, count: wares.length, money });
  });
  return lines.length > 0 ? [{ name: t.say("shop.shelves"), value: lines.join("\n") }] : [];
}

/** Without a slot, and with several to choose from, it gives a glimpse of each. */
export async function showShop(chat: Chat, slot?: Slot, page?: number): Promise<Draft> {
  const { t } = chat;
  const stock = (await readWares(chat)).filter(({ prices }) => prices.length > 0);
  const stockOf = ({ id }: Slot): Ware[] => stock.filter((ware) => ware.slot === id);
  const isStaffs = ({ id }: Slot): number => Number(isDefinedByStaff(chat.content, `slots.${id}`));
  const slots = slotsOf(chat)
    .filter((each) => stockOf(each).some(({ consumable }) => consumable || each.equippable))
    .sort((a, b) => isStaffs(b) - isStaffs(a));
  const offers = slot ? [] : chat.features.flatMap((feature) => feature.shelf?.(chat) ?? []);
  const shelves = (await Promise.all(offers)).filter((shelf) => shelf !== undefined);
  const shown = slot ?? (slots.length === 1 && shelves.length === 0 ? slots[0] : undefined);
  const wares = shown ? stockOf(shown) : slots.flatMap(stockOf);
  const purse =
    wares.length + shelves.length > 0 ? await sayPurse(chat, wares) : t.say("shop.empty");
  const tags = wares.flatMap(({ prices }) => prices);
  const text = [layout.saySaleEnd(chat, tags), purse].filter(Boolean).join("\n");
  const others = slotMenu(chat, slots.length > 1 ? slots : [], "shop");

  if (!shown) {
    const { rows, buttons, footer } = layout.pageThrough(chat, slots, { command: "shop", page });
    const listed = slots.length > SAMPLED_SHELVES ? rows.filter(isStaffs) : rows;
    const fields = [
      ...listed.map((each) => sample(chat, each, stockOf(each))),
      ...summarise(
        chat,
        rows.filter((each) => !listed.includes(each)),
        stockOf,
      ),
    ];
    const own = buyMenu(chat, rows.filter(isStaffs).flatMap(stockOf));
    const featured = (page ?? 1) > 1 ? undefined : await featuredIn(chat);
    return {
      title: t.say("feature.shop"),
      text,
      icon: "shop",
      image: showcaseOf(chat, rows.flatMap((each) => stockOf(each).slice(0, 1)).slice(0, 4)),
      fields: [...(featured?.fields ?? []), ...fields, ...shelves.map(({ field }) => field)].slice(
        0,
        25,
      ),
      buttons: [...buttons, ...shelves.map(({ button }) => [button])],
      selects: [...(featured?.selects ?? []), ...own, ...others],
      footer,
    };
  }

  const command = `shop ${shown.id}`;
  const { rows, ...paging } = layout.pageThrough(chat, wares, { command, page, size: 12 });
  return {
    title: layout.clip(t.name("slot", shown.id)),
    text,
    icon: shown.icon,
    image: showcaseOf(chat, rows),
    fields: [...rows.map((ware) => describe(chat, ware)), ...(await oddsAmong(chat, rows))],
    selects: [...buyMenu(chat, rows), ...equipMenu(chat, rows), ...others],
    ...paging,
  };
}

export async function showInventory(chat: Chat, slot?: Slot, page?: number): Promise<Draft> {
  const { t } = chat;
  const owned = (await readWares(chat)).filter((ware) => ware.owned || ware.held > 0);
  const listed = owned.filter((ware) => ware.slot === (slot?.id ?? ware.slot));
  const slots = slotsOf(chat).filter(({ id }) => owned.some((ware) => ware.slot === id));
  const command = slot ? `inventory ${slot.id}` : "inventory";
  // What everyone starts with takes one line, so that it does not bury what was bought.
  const defaults = listed.filter((ware) => ware.default);
  const starting = slot || defaults.length > BASICS_LIMIT ? [] : defaults;
  const gained = listed.filter((ware) => !starting.includes(ware));
  const { rows, buttons, footer } = layout.pageThrough(chat, gained, { command, page, size: 12 });
  const basics = t.list(starting.map(({ name }) => name));
  const perks = slot || (page ?? 1) > 1 ? [] : await boughtElsewhere(chat);
  return {
    title: t.say("shop.inventory"),
    text: t.say("shop.count", { count: listed.length }),
    icon: slot?.icon ?? "knapsack",
    fields: [
      ...perks,
      ...rows.map((ware) => describe(chat, ware)),
      ...(await oddsAmong(chat, rows)),
      ...(basics ? [{ name: t.say("shop.basics"), value: basics }] : []),
    ].slice(0, 25),
    buttons: [[...buttons.flat(), { label: t.say("feature.shop"), command: "shop" }]],
    selects: [
      ...equipMenu(chat, [...rows, ...starting]),
      ...useMenu(chat, rows),
      ...slotMenu(chat, slots.length > 1 ? slots : [], "inventory"),
    ],
    footer,
  };
}

export async function buyItem(chat: Chat, { item, ...offer }: PurchaseRequest): Promise<Draft> {
  const { t, content } = chat;
  const { result, balances } = await chat.call(purchase, { item: item.id, ...offer });
  const { price, currency } = result;
  const wear: Button = {
    label: t.say("shop.equip"),
    command: `equip ${item.id}`,
    style: "primary",
  };
  const use: Button = { label: t.say("shop.use"), command: `use ${item.id}`, style: "primary" };
  const using = isIngredient(content, item) ? [] : [[use]];
  const wearing = find(content.slots, "slot", item.slot).equippable ? [[wear]] : [];
  const words = { name: layout.clip(item.name[t.locale]), count: offer.count ?? 1 };
  return {
    title: t.say(item.consumable ? "shop.stocked" : "shop.bought", words),
    text: t.say("shop.receipt", { price, currency, left: balances[currency] ?? 0 }),
    ...lookOf(chat, item),
    thumbnail: layout.itemPicture(chat, item.id),
    fields: await oddsAmong(chat, [item]),
    buttons: item.consumable ? using : wearing,
  };
}

export async function equipItem(chat: Chat, item: Item): Promise<Draft> {
  const { t, commands } = chat;
  await chat.call(equip, { slot: item.slot, item: item.id });
  const isOwn = slotsOf(chat).some(({ id }) => id === item.slot);
  const hasCard = isOwn && commands.some(({ name }) => name === "profile");
  return {
    title: t.say("shop.equipped", { name: layout.clip(item.name[t.locale]) }),
    ...lookOf(chat, item),
    thumbnail: layout.itemPicture(chat, item.id),
    buttons: hasCard ? [[{ label: t.say("shop.see_card"), command: "profile" }]] : [],
  };
}

export async function emptySlot(chat: Chat, slot: string): Promise<Draft> {
  const item = (await chat.call(readHoldings, {})).equipped[slot];
  await chat.call(unequip, { slot });
  if (item === undefined) return { text: chat.t.say("shop.bare", { slot }), private: true };
  return { text: chat.t.say("shop.unequipped", { name: layout.clip(chat.t.name("item", item)) }) };
}

export async function showSupplies(chat: Chat): Promise<Draft> {
  const { t } = chat;
  const held = (await readWares(chat)).filter((ware) => ware.held > 0).slice(0, 25);
  const counts = held.map(({ name, held: count }) => ({
    name,
    value: t.say("shop.held", { count }),
    inline: true,
  }));
  return {
    title: t.say("shop.supplies"),
    text: held.length === 0 ? t.say("shop.no_supplies") : "",
    icon: "knapsack",
    fields: [...counts, ...(await oddsAmong(chat, held))].slice(0, 25),
    selects: useMenu(chat, held),
  };
}

export async function useUp(chat: Chat, { item, count }: PurchaseRequest): Promise<Draft> {
  const { t, content } = chat;
  if (isIngredient(content, item)) throw new Refusal("item_has_no_use", { item: item.id });
  const { used, left, gained } = (await chat.call(useItem, { item: item.id, count })).result;
  const description =
    item.description && layout.clip(sayEmoji(item.description[t.locale]), DESCRIPTION_LIMIT);
  return {
    title: t.say("shop.used", { name: layout.clip(item.name[t.locale]), count: used }),
    text: [description, item.gives && sayGained(chat, gained), t.say("shop.left", { count: left })]
      .filter(Boolean)
      .join("\n"),
    fields: await oddsAmong(chat, left > 0 ? [item] : []),
    ...lookOf(chat, item),
    thumbnail: layout.itemPicture(chat, item.id),
    buttons: left > 0 ? [[{ label: t.say("shop.use"), command: `use ${item.id}` }]] : [],
  };
}
