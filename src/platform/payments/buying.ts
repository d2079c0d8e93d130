import { command, effect, HOUR, Refusal, schemas, waitUntil, z } from "guildhall/sdk";
import type { CommandContext, EffectContext } from "guildhall/sdk";
import { DEFAULT_REALM, isSaved, PUBLIC_URL } from "../../engine/index.ts";
import { checkLater } from "./checks.ts";
import { isSpareCopy } from "./delivery.ts";
import { Order, orderOf, orders, orderTimes, OrderView, viewOrder } from "./orders.ts";
import { chargeOf, Checkout, ProviderId, PROVIDERS, providersOf } from "./providers/provider.ts";
import { contentsOf, paymentSettings } from "./settings.ts";
import { readStoredOrder } from "./views.ts";

async function limitOrders(ctx: CommandContext): Promise<void> {
  const limit = ctx.settings(paymentSettings).ordersPerHour;
  const recent = ((await ctx.get(orderTimes, ctx.player)) ?? []).filter(
    (at) => at + HOUR > ctx.now,
  );
  const oldest = recent.at(-limit);
  if (oldest !== undefined) {
    throw new Refusal("too_many_orders", { wait: waitUntil(oldest + HOUR, ctx.now).wait });
  }
  ctx.put(orderTimes, ctx.player, [...recent, ctx.now]);
}

export const draftOrder = command({
  name: "draft_order",
  summary: "Stores an order with the first of the providers that has a price for the product.",
  access: "self",
  input: z.strictObject({ product: schemas.Reference, providers: z.array(ProviderId) }),
  result: Order,
  async run(ctx, { product: productId, providers }) {
    const { products } = ctx.settings(paymentSettings);
    const product = Object.hasOwn(products, productId) ? products[productId] : undefined;
    if (!product) throw new Refusal("unknown_product", { id: productId });
    const buyer = await ctx.subject();
    if (!isSaved(buyer)) throw new Refusal("account_not_saved");
    const contents = contentsOf(product);
    const owned = Object.keys(contents.bundle ?? {}).find((it) =>
      isSpareCopy(ctx.content, buyer, it),
    );
    if (owned) throw new Refusal("already_owned", { item: owned });
    const provider = providers.find((id) => chargeOf(product, id));
    const charge = provider && chargeOf(product, provider);
    if (!provider || !charge) throw new Refusal("not_sold_there", { product: productId });
    await limitOrders(ctx);

    const order: Order = {
      id: String(ctx.id),
      player: ctx.player,
      product: productId,
      ...contents,
      provider,
      charge,
      createdAt: ctx.now,
      // Nobody can pay until it has a checkout, so a crash before then leaves nothing to settle.
      status: "failed",
      ...{ returned: 0, due: 0, given: 0, asked: 0, answered: 0 },
    };
    ctx.put(orders, order.id, order);
    return order;
  },
});

const attachCheckout = command({
  name: "attach_checkout",
  summary: "Keeps an order's first checkout, which is the only one that its buyer is ever shown.",
  access: "system",
  input: z.strictObject({ order: schemas.Reference, checkout: Checkout.optional() }),
  result: Order,
  async run(ctx, { order: id, checkout }) {
    const order = await orderOf(ctx, id);
    if (order.checkout || !checkout) return order;
    const opened: Order = { ...order, checkout, status: "pending" };
    ctx.put(orders, id, opened);
    checkLater(ctx, opened);
    return opened;
  },
});

function returnUrlOf({ engine, realm }: EffectContext, order: string): string {
  const base = engine.port(PUBLIC_URL);
  if (base === undefined) throw new Error("Without a server, payments need the option publicUrl");
  const search = new URLSearchParams({ order, ...(realm !== DEFAULT_REALM && { realm }) });
  return `${base}/wallet/packs?${search.toString()}`;
}

async function openCheckout(ctx: EffectContext, order: Order): Promise<Checkout | undefined> {
  const { engine, realm, content } = ctx;
  const request = {
    realm,
    order: order.id,
    charge: order.charge,
    title: content.names.get(`product.${order.product}`)?.[ctx.locale] ?? order.product,
    returnUrl: returnUrlOf(ctx, order.id),
  };
  return engine
    .port(PROVIDERS)
    ?.[order.provider]?.open(request)
    .catch((error: unknown) => {
      engine.onError(error);
      throw new Refusal("provider_unavailable");
    });
}

export const placeOrder = effect({
  name: "place_order",
  summary: "Opens a checkout for a product. Send the buyer to its `url`; nothing is granted yet.",
  route: "POST /v1/players/{id}/orders",
  access: "self",
  input: z.strictObject({
    product: schemas.Reference,
    provider: ProviderId.optional().describe("The default is the first that is set up."),
  }),
  result: OrderView,
  async run(ctx, { product, provider }) {
    const providers = providersOf(ctx.engine).filter((id) => id === (provider ?? id));
    if (providers.length === 0) {
      throw new Refusal("payments_off", { provider: provider ?? "none" });
    }
    const { id: order } = (await ctx.call(draftOrder, { product, providers })).result;

    // A repeat under the same key gets the same draft, which may have its checkout by now.
    const stored = await ctx.callAsServer(readStoredOrder, { order });
    const checkout = stored.checkout ?? (await openCheckout(ctx, stored));
    return viewOrder((await ctx.callAsServer(attachCheckout, { order, checkout })).result);
  },
});
