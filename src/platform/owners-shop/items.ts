import { effect, find, paging, query, Refusal, schemas, z } from "guildhall/sdk";
import type { Content, Item } from "guildhall/sdk";
import { Bundle, containsText, Cost, isDefinedByStaff } from "../../engine/index.ts";
import { checkRoom, define, Emoji, fewParts } from "./defining.ts";

const SLOT = "server_items";
const SLOT_DEFINITION = {
  name: { en: "Server items", fa: "کالاهای سرور" },
  icon: "present",
  equippable: false,
};

const Prices = fewParts(Cost).describe("By currency, as alternatives. Empty, it is not for sale.");

export const isStaffs = (content: Content, { id }: Item): boolean =>
  isDefinedByStaff(content, `items.${id}`);

/** What is earned, is everyone's or is retired has no price. */
export const canBePriced = (item: Item): boolean => !item.earned && !item.default && !item.retired;

export const listItems = query({
  name: "list_shop_items",
  summary: "Lists the items that staff made, and then the others that they may put a price on.",
  route: "GET /v1/staff/items",
  access: "staff",
  input: paging.Request.extend({ search: z.string().max(200).optional() }),
  result: paging.pageOf(
    z.object({
      id: z.string(),
      name: z.string(),
      emoji: z.string().optional(),
      description: z.string().optional(),
      slot: z.string(),
      price: schemas.Amounts,
      gives: schemas.Bundle.optional(),
      tradable: z.boolean().default(false),
      retired: z.boolean(),
      byStaff: z.boolean(),
      repriced: z.boolean().describe("Staff have set its price in place of the content's."),
    }),
  ),
  run({ content, locale }, { search = "", ...page }) {
    const rows = [...content.items.values()]
      .filter((item) => isStaffs(content, item) || canBePriced(item))
      .filter(({ id, name }) => search === "" || containsText(`${id} ${name[locale]}`, search))
      .map((item) => ({
        ...item,
        name: item.name[locale],
        description: item.description?.[locale],
        byStaff: isStaffs(content, item),
        repriced: isDefinedByStaff(content, `items.${item.id}.price`),
      }))
      .sort(
        (a, b) => Number(b.byStaff) - Number(a.byStaff) || Number(b.repriced) - Number(a.repriced),
      );
    return paging.paginate(rows, page);
  },
});

export const setItem = effect({
  name: "set_item",
  summary: "Makes an item that players hold in numbers, or replaces one that staff made.",
  route: "PUT /v1/staff/items/{item}",
  access: "staff",
  input: z.strictObject({
    item: schemas.ContentId,
    name: schemas.line(80),
    emoji: Emoji.optional(),
    description: schemas.line(200).optional(),
    price: Prices.optional(),
    gives: fewParts(Bundle).optional().describe("What using one gives."),
    tradable: z.boolean().optional(),
    reason: schemas.StaffReason,
  }),
  async run(ctx, { item: id, reason, ...terms }) {
    await define(ctx, {
      name: "set_item",
      facts: { id, ...terms, reason },
      definitions(current) {
        const { items, currencies, loot, slots } = current;
        // In a bundle, an id stands for only one thing.
        const isTaken = items.has(id) || currencies.has(id) || loot.has(id) || id === "xp";
        if (isTaken && !isDefinedByStaff(current, `items.${id}`)) {
          throw new Refusal("item_id_taken", { id });
        }
        checkRoom(current, "items", id);
        return {
          ...(!slots.has(SLOT) && { [`slots.${SLOT}`]: SLOT_DEFINITION }),
          [`items.${id}`]: { ...terms, slot: SLOT, consumable: true },
        };
      },
    });
    return {};
  },
});

/** As it was given to `setItem`. */
function definitionOf({ name, emoji, description, price, gives, tradable }: Item): object {
  return { name, emoji, description, price, gives, tradable, slot: SLOT, consumable: true };
}

export const retireItem = effect({
  name: "retire_item",
  summary: "Stops selling an item that staff made. Those who hold it keep it, and can use it.",
  route: "DELETE /v1/staff/items/{item}",
  access: "staff",
  input: z.strictObject({ item: schemas.Reference, reason: schemas.StaffReason }),
  async run(ctx, { item: id, reason }) {
    await define(ctx, {
      name: "retire_item",
      facts: { item: id, reason },
      definitions(current) {
        const item = find(current.items, "item", id);
        if (!isStaffs(current, item)) throw new Refusal("item_built_in", { item: id });
        return { [`items.${id}`]: { ...definitionOf(item), price: {}, retired: true } };
      },
    });
    return {};
  },
});

export const setPrice = effect({
  name: "set_item_price",
  summary: "Sets what an item costs, which wins over the content's price.",
  route: "PUT /v1/staff/items/{item}/price",
  access: "staff",
  input: z.strictObject({
    item: schemas.Reference,
    price: Prices.nullable().describe(
      "By currency. Empty is not for sale, and null the content's.",
    ),
    reason: schemas.StaffReason,
  }),
  async run(ctx, { item: id, price, reason }) {
    const was = find(ctx.content.items, "item", id).price;
    await define(ctx, {
      name: "set_item_price",
      facts: { item: id, price, was, reason },
      definitions(current) {
        const item = find(current.items, "item", id);
        if (!canBePriced(item)) throw new Refusal("item_has_no_price", { item: id });
        if (isStaffs(current, item)) {
          return { [`items.${id}`]: { ...definitionOf(item), price: price ?? {} } };
        }
        return {
          [`items.${id}.price`]: price ?? undefined,
          // The daily shelf would go on selling it at a cut of the old price.
          [`offers.shelf_${id}.retired`]: price ? true : undefined,
        };
      },
    });
    return {};
  },
});
