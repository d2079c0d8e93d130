import type { DemoScript } from "guildhall/sdk";

/** Three players hand one most of their cookies, for staff to find in the console. */
export const demo: DemoScript = {
  async finish({ bots }) {
    const [collector, ...feeders] = bots.slice(-7, -3);
    if (!collector) return;
    for (const feeder of feeders) {
      const held = (await feeder.attempt("GET /v1/players/{id}", {}))?.balances.cookies ?? 0;
      const gift = { to: collector.id, currency: "cookies", amount: Math.ceil(held * 0.7) };
      if (held > 0) await feeder.attempt("POST /v1/players/{id}/transfers", gift);
    }
  },
};
