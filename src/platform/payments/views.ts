import { effect, paging, playerKey, query, schemas, z, type Page } from "guildhall/sdk";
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
});

async function viewForStaff(
  ctx: QueryContext,
  list: string,
  page: PageRequest,
): Promise<Page<z.output<typeof ListedOrder>>> {
  const { data, next } = await viewOrders(ctx, list, page);
  const buyers = await ctx.subjects(data.map(({ player }) => playerKey(player)));
  return {
    data: data.map((order, at) => ({ ...order, playerName: buyers[at]?.name ?? null })),
    next,
  };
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
  input: paging.Request,
  result: paging.pageOf(ListedOrder),
  run: (ctx, page) => viewForStaff(ctx, ALL_ORDERS, page),
});

export const listFlaggedOrders = query({
  name: "list_flagged_orders",
  summary: "Lists the orders that need a person's decision, newest first.",
  route: "GET /v1/flagged-orders",
  access: "staff",
  input: paging.Request,
  result: paging.pageOf(ListedOrder),
  run: (ctx, page) => viewForStaff(ctx, FLAGGED_ORDERS, page),
});
