import { openServer } from "./hall.ts";
import { openStripe } from "./stripe.ts";
import { openZarinpal } from "./zarinpal.ts";

export const ORDERS = "POST /v1/players/{id}/orders";

/** A player with the calls that buying takes. */
export const buyerOf = (player) => ({
  ...player,
  order: (provider, product = "starter_pack", how = {}) =>
    player.call(ORDERS, { product, provider }, how),
  confirm: ({ id }) => player.call("POST /v1/players/{id}/orders/{order}/checks", { order: id }),
  cancel: ({ id }) => player.call("DELETE /v1/players/{id}/orders/{order}", { order: id }),
  see: ({ id }) => player.call("GET /v1/players/{id}/orders/{order}", { order: id }),
  cash: async () => (await player.read()).balances.cash,
  /** What orders have added to the coins that the player holds, net of refunds. */
  async bought() {
    const { data } = await player.call("GET /v1/players/{id}/ledger");
    const entries = data.filter(({ reason }) => reason.startsWith("order"));
    return entries.reduce((sum, { amount }) => sum + amount, 0);
  },
});

/** A server that sells through stand-ins of both providers, and its first buyer. */
export async function openStall({ timeoutMs, ...options } = {}) {
  const [stripe, zarinpal] = await Promise.all([openStripe(), openZarinpal()]);
  const payments = {
    stripe: { ...stripe.options, timeoutMs },
    zarinpal: { ...zarinpal.options, timeoutMs },
  };
  const server = await openServer({ payments, ...options });
  return {
    server,
    stripe,
    zarinpal,
    ann: buyerOf(await server.join("ann")),
    deliver: (event, how) => stripe.deliver(server.url, event, how),
    flagged: async () => (await server.call("GET /v1/flagged-orders", {})).data,
    async pass(milliseconds) {
      server.clock.advance(milliseconds);
      await server.engine.fireTimers();
    },
  };
}
