import { command, effect, Refusal, z } from "guildhall/sdk";
import { SYSTEM } from "../../engine/index.ts";
import { checkOrder, OrderRef, saveOrder } from "./checks.ts";
import { Order, orderOf, OrderView } from "./orders.ts";
import { PROVIDERS } from "./providers/provider.ts";
import { readOrder } from "./views.ts";

export const confirmOrder = effect({
  name: "confirm_order",
  summary: "Asks the provider how an order stands, and grants it if it is paid.",
  route: "POST /v1/players/{id}/orders/{order}/checks",
  access: "self",
  input: OrderRef,
  result: OrderView,
  async run(ctx, { order }) {
    // This refuses another player's order.
    await ctx.call(readOrder, { order });
    await checkOrder(ctx.engine, { realm: ctx.realm, order }, ctx.caller.kind === "player");
    return ctx.call(readOrder, { order });
  },
});

const abandonOrder = command({
  name: "abandon_order",
  summary: "Marks a pending order as failed, and gives it back. Its timer goes on checking.",
  access: "system",
  input: OrderRef,
  result: Order.optional(),
  async run(ctx, { order: id }) {
    const order = await orderOf(ctx, id, ctx.player);
    if (order.status !== "pending") return undefined;
    saveOrder(ctx, order, { ...order, status: "failed" });
    return order;
  },
});

export const cancelOrder = effect({
  name: "cancel_order",
  summary: "Gives up a pending order. If it turns out to be paid, it is granted all the same.",
  route: "DELETE /v1/players/{id}/orders/{order}",
  access: "self",
  input: OrderRef,
  result: OrderView,
  async run(ctx, { order }) {
    const { engine, realm, player } = ctx;
    const { result } = await engine.call(
      abandonOrder,
      { order },
      { realm, player, caller: SYSTEM },
    );
    if (result?.checkout) {
      const provider = engine.port(PROVIDERS)?.[result.provider];
      await provider?.close?.(result.checkout.reference).catch(engine.onError);
      await checkOrder(engine, { realm, order });
    }
    return ctx.call(readOrder, { order });
  },
});

export const hearStripe = effect({
  name: "hear_stripe",
  summary: "Stripe's webhook, for every realm. An event that concerns no order is ignored.",
  route: "POST /v1/payments/stripe",
  access: "public",
  upload: { field: "body", maxBytes: 512 * 1024, headers: { signature: "stripe-signature" } },
  input: z.strictObject({ body: z.instanceof(Uint8Array), signature: z.string().optional() }),
  async run({ engine }, { body, signature = "" }) {
    const stripe = engine.port(PROVIDERS)?.stripe;
    if (!stripe) throw new Refusal("payments_off", { provider: "stripe" });
    const address = await stripe.hear?.(body, signature);
    // Another install may share the Stripe account.
    if (!address || !OrderRef.safeParse({ order: address.order }).success) return {};
    await checkOrder(engine, address).catch((error: unknown) => {
      if (!(error instanceof Refusal && error.code === "unknown_realm")) throw error;
    });
    return {};
  },
});
