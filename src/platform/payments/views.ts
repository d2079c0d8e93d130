import { setImmediate as nextTurn } from "node:timers/promises";
import { effect, paging, playerKey, query, schemas, texts, z, type Page } from "guildhall/sdk";
import type { Bundle, Content, PageRequest, QueryContext } from "guildhall/sdk";
import { tablesIn } from "../loot/index.ts";
import { OrderRef } from "./checks.ts";
import { ALL_ORDERS, FLAGGED_ORDERS, Order, orderOf, orders, ordersOf } from "./orders.ts";
import { OrderView, StaffOrderView, viewOrder } from "./orders.ts";
import { Charge, chargeOf, PROVIDER_IDS, ProviderId, providersOf } from "./providers/provider.ts";
import { contentsOf, Goods, paymentSettings, type Product } from "./settings.ts";

function viewContents(
  content: Content,
  product: Product,
): { gives: z.output<typeof Goods>; bundle?: Bundle; loot: string[] } {
  const { goods, bundle } = contentsOf(product);
  return { gives: goods, bundle, loot: tablesIn(content, bundle ?? {}) };
}

export const listProducts = effect({
  name: "list_products",
  summary: "Lists the packs and plans, and the providers that are set up to take payment.",
  route: "GET /v1/products",
  access: "member",
  result: paging
    .pageOf(
      z.object({
        id: z.string(),
        name: z.string(),
        gives: Goods.describe("Of a bundle, only the first part."),
        bundle: schemas.Bundle.optional().describe("Set for a product that gives a bundle."),
        loot: z
          .array(z.string())
          .describe("The tables that it rolls. Show their odds before it is bought."),
        prices: z.array(Charge.extend({ provider: ProviderId })),
      }),
    )
    .extend({ providers: z.array(ProviderId).describe("Empty when payments are off.") }),
  run: (ctx) => ({
    data: Object.entries(ctx.settings(paymentSettings).products).map(([id, product]) => ({
      id,
      name: product.name[ctx.locale],
      ...viewContents(ctx.content, product),
      prices: PROVIDER_IDS.flatMap((provider) => {
        const charge = chargeOf(product, provider);
        return charge ? { provider, ...charge } : [];
      }),
    })),
    next: null,
    providers: providersOf(ctx.engine),
  }),
});

async function viewOrders(
  ctx: QueryContext,
  list: string,
  page: PageRequest,
): Promise<Page<ReturnType<typeof viewOrder>>> {
  const { data, next } = await ctx.listPage(orders, list, page);
  return { data: data.map(viewOrder), next };
}

const ListedOrder = StaffOrderView.extend({
  playerName: z.string().nullable().describe("Null when the player is gone."),
  playerFrozen: z.boolean().optional(),
});

async function withBuyers(
  ctx: QueryContext,
  { data, next }: Page<ReturnType<typeof viewOrder>>,
): Promise<Page<z.output<typeof ListedOrder>>> {
  const buyers = await ctx.subjects(data.map(({ player }) => playerKey(player)));
  return {
    data: data.map((order, at) => ({
      ...order,
      playerName: buyers[at]?.name ?? null,
      playerFrozen: buyers[at]?.frozen,
    })),
    next,
  };
}

/** Receipts have no index, so one page of a search looks at only so many orders. */
const LOOKED_AT = 5000;

/** A page ends with the first stretch of orders that holds a match. */
async function searchOrders(
  ctx: QueryContext,
  list: string,
  text: string,
  { limit, cursor }: PageRequest,
): ReturnType<typeof viewOrders> {
  const wanted = texts.matchKey(text);
  const isFound = ({ id, receipt, reference }: ReturnType<typeof viewOrder>): boolean =>
    [id, receipt, reference].some((each) => each && texts.matchKey(each) === wanted);
  for (let seen = limit; ; seen += limit) {
    const { data, next } = await viewOrders(ctx, list, { limit, cursor });
    const found = data.filter(isFound);
    if (found.length > 0 || next === null || seen >= LOOKED_AT) return { data: found, next };
    cursor = next;
    await nextTurn();
  }
}

export const listOwnOrders = query({
  name: "list_own_orders",
  summary: "Lists a player's orders, newest first.",
  route: "GET /v1/players/{id}/orders",
  access: "self",
  input: paging.Request,
  result: paging.pageOf(OrderView),
  run: (ctx, page) => viewOrders(ctx, ordersOf(ctx.player), page),
});

export const readOrder = query({
  name: "read_order",
  summary: "Reads one of a player's orders as it is stored.",
  route: "GET /v1/players/{id}/orders/{order}",
  access: "self",
  input: OrderRef,
  result: OrderView,
  run: async (ctx, { order }) => viewOrder(await orderOf(ctx, order, ctx.player)),
});

export const readStoredOrder = query({
  name: "read_stored_order",
  summary: "Reads the whole of an order.",
  access: "system",
  input: OrderRef,
  result: Order,
  run: (ctx, { order }) => orderOf(ctx, order),
});

export const listOrders = query({
  name: "list_orders",
  summary: "Lists the realm's orders, newest first.",
  route: "GET /v1/orders",
  access: "staff",
  input: paging.Request.extend({
    player: schemas.PlayerId.optional().describe("Only this player's."),
    search: z
      .string()
      .trim()
      .max(255)
      .optional()
      .describe(
        `A whole id, receipt or reference. A page looks at ${LOOKED_AT} orders at most, so it may be empty and still have a next.`,
      ),
  }),
  result: paging.pageOf(ListedOrder),
  async run(ctx, { player, search, ...page }) {
    const list = player === undefined ? ALL_ORDERS : ordersOf(player);
    const found = search ? searchOrders(ctx, list, search, page) : viewOrders(ctx, list, page);
    return withBuyers(ctx, await found);
  },
});

export const listFlaggedOrders = query({
  name: "list_flagged_orders",
  summary: "Lists the orders that need a person's decision, newest first.",
  route: "GET /v1/flagged-orders",
  access: "staff",
  input: paging.Request,
  result: paging.pageOf(ListedOrder),
  run: async (ctx, page) => withBuyers(ctx, await viewOrders(ctx, FLAGGED_ORDERS, page)),
});
