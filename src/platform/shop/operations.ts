import { command, find, inventory, MINT, paging, query, Refusal } from "guildhall/sdk";
import { schemas, unwrap, z, type Item, type QueryContext } from "guildhall/sdk";
import { holderOf, lastSaleOf, ownedItems, quote } from "../../engine/index.ts";
import { isIngredient } from "./ingredients.ts";

const countUpTo = (most: number): z.ZodOptional<z.ZodInt> =>
  z.int().positive().max(most).optional().describe("For a consumable. The default is 1.");

export const ItemView = z.object({
  id: z.string(),
  slot: z.string(),
  name: z.string(),
  emoji: z.string().optional(),
  description: z.string().optional(),
  rarity: z.string(),
  prices: z.array(schemas.Price).describe("Empty when it is not for sale."),
  earned: z.boolean().describe("A deed wins it."),
  default: z.boolean().describe("Everyone has it."),
  premium: z.boolean(),
  consumable: z.boolean().describe("It is held in numbers, and used up."),
  gives: schemas.Bundle.optional().describe("What using one gives."),
  ingredient: z.boolean().optional().describe("It pays costs, and using it has no effect."),
  retired: z.boolean(),
  look: z.object({
    icon: z.string().optional(),
    colors: z.array(z.string()),
    effects: z.array(z.string()),
    title: z.string().optional(),
  }),
});
export type ItemView = z.output<typeof ItemView>;

const viewItem = async (ctx: QueryContext, item: Item): Promise<ItemView> => ({
  id: item.id,
  slot: item.slot,
  name: item.name[ctx.locale],
  emoji: item.emoji,
  description: item.description?.[ctx.locale],
  rarity: item.rarity,
  prices: await ctx.prices(item),
  earned: item.earned !== undefined,
  default: item.default,
  premium: item.premium,
  consumable: item.consumable,
  gives: item.gives,
  ingredient: isIngredient(ctx.content, item) || undefined,
  retired: item.retired,
  look: { ...item.look, title: item.look.title?.[ctx.locale] },
});

/** One after another, so that the sale is fetched once. */
export async function viewItems(ctx: QueryContext, items: Iterable<Item>): Promise<ItemView[]> {
  const views: ItemView[] = [];
  for (const item of items) views.push(await viewItem(ctx, item));
  return views;
}

export const readCatalog = query({
  name: "read_catalog",
  summary: "Lists every item at today's prices.",
  route: "GET /v1/catalog",
  access: "member",
  input: paging.Request.extend({ slot: schemas.Reference.optional() }),
  result: paging.pageOf(ItemView),
  async run(ctx, { slot, ...page }) {
    const { content } = ctx;
    if (slot !== undefined) find(content.slots, "slot", slot);
    const items = [...content.items.values()].filter((item) => item.slot === (slot ?? item.slot));
    const { data, next } = paging.paginate(items, page);
    return { data: await viewItems(ctx, data), next };
  },
});

export const readWholeCatalog = query({
  name: "read_whole_catalog",
  summary: "Lists every item at today's prices in one piece, for a screen to page through.",
  access: "member",
  result: z.array(ItemView),
  run: (ctx) => viewItems(ctx, ctx.content.items.values()),
});

export const readHoldings = query({
  name: "read_holdings",
  summary: "Lists what a player and their groups own, and have equipped.",
  access: "self",
  result: z.object({
    items: z.array(z.string()),
    equipped: z.record(z.string(), z.string()),
    stock: schemas.Amounts,
  }),
  async run(ctx) {
    const holders = [await ctx.subject()];
    for (const kind of new Set([...ctx.content.slots.values()].map(({ subject }) => subject))) {
      const membership = kind === "player" ? undefined : await ctx.membership(kind);
      if (membership) holders.push(await ctx.subject(membership.subject));
    }
    return {
      items: holders.flatMap((holder) => ownedItems(ctx.content, holder).map(({ id }) => id)),
      equipped: Object.fromEntries(holders.flatMap(({ equipped }) => Object.entries(equipped))),
      stock: holders[0]?.stock ?? {},
    };
  },
});

const holderOfSlot = (ctx: QueryContext, slot: string): Promise<string> =>
  holderOf(ctx, find(ctx.content.slots, "slot", slot));

export const purchase = command({
  name: "purchase",
  summary:
    "Buys an item, or some of a consumable. A group's item is bought by its leader, who pays.",
  route: "POST /v1/players/{id}/purchases",
  access: "self",
  input: z.strictObject({
    item: schemas.Reference,
    currency: schemas.Reference.optional().describe("The default is the item's first price."),
    maxPrice: z
      .int()
      .nonnegative()
      .optional()
      .describe("The price of one, as the buyer was shown it."),
    count: countUpTo(1000),
  }),
  result: z.object({ item: z.string(), currency: z.string(), price: z.int().describe("In all.") }),
  async run(ctx, { item: id, count = 1, ...offer }) {
    const item = find(ctx.content.items, "item", id);
    const holder = await holderOfSlot(ctx, item.slot);
    if (inventory.owns(await ctx.subject(holder), item))
      throw new Refusal("already_owned", { item: id });
    if (count > 1 && !item.consumable) throw new Refusal("not_consumable", { item: id });
    const quoted = quote(item, await ctx.prices(item), offer, await lastSaleOf(ctx));
    const { currency, amount: each } = unwrap(quoted);
    // No balance comes near this, so a larger total is refused like any that is too dear.
    const amount = Math.min(each * count, Number.MAX_SAFE_INTEGER);

    await ctx.transfer({ from: ctx.self, to: MINT, currency, amount, reason: `purchase:${id}` });
    await ctx.grantItem(id, holder, count, `purchase:${id}`);
    ctx.emit("item_bought", { item: id, slot: item.slot, currency, price: amount });
    return { item: id, currency, price: amount };
  },
});

export const grantItem = command({
  name: "grant_item",
  summary: "Gives a player an item for nothing, even one that is not for sale.",
  route: "POST /v1/players/{id}/items",
  access: "key",
  scope: "grants",
  input: z.strictObject({ item: schemas.Reference, count: countUpTo(1_000_000) }),
  async run(ctx, { item, count }) {
    const holder = await holderOfSlot(ctx, find(ctx.content.items, "item", item).slot);
    if (!(await ctx.grantItem(item, holder, count))) throw new Refusal("already_owned", { item });
    return {};
  },
});

export const useItem = command({
  name: "use_item",
  summary: "Uses up consumables, and emits `item_used` for each.",
  route: "POST /v1/players/{id}/items/{item}/uses",
  access: "self",
  input: z.strictObject({ item: schemas.Reference, count: countUpTo(100) }),
  result: z.object({ item: z.string(), used: z.int(), left: z.int(), gained: schemas.Amounts }),
  async run(ctx, { item, count = 1 }) {
    await ctx.consumeItem(item, count);
    const { gives = {} } = find(ctx.content.items, "item", item);
    const gained = await ctx.give(gives, { reason: `use:${item}`, times: count });
    // Using one may earn another.
    await ctx.settle();
    return { item, used: count, left: (await ctx.subject()).stock?.[item] ?? 0, gained };
  },
});

export const equip = command({
  name: "equip",
  summary: "Puts an owned item in its slot.",
  route: "PUT /v1/players/{id}/equipped/{slot}",
  access: "self",
  input: z.strictObject({ slot: schemas.Reference, item: schemas.Reference }),
  async run(ctx, { slot, item }) {
    await ctx.equip(slot, item, await holderOfSlot(ctx, slot));
    return {};
  },
});

export const unequip = command({
  name: "unequip",
  summary: "Empties a slot. The item stays owned.",
  route: "DELETE /v1/players/{id}/equipped/{slot}",
  access: "self",
  input: z.strictObject({ slot: schemas.Reference }),
  async run(ctx, { slot }) {
    await ctx.equip(slot, undefined, await holderOfSlot(ctx, slot));
    return {};
  },
});
