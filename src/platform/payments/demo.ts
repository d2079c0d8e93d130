import { between, chance, type DemoScript } from "guildhall/sdk";

/** The demo takes no money, so its pro players are given their days. */
export const demo: DemoScript = {
  async finish({ bots, random }) {
    for (const bot of bots.filter(() => chance(random, 0.25))) {
      await bot.attempt("POST /v1/players/{id}/plan", { days: between(random, 5, 30) });
    }
  },

  async welcome(visitor) {
    await visitor.attempt("POST /v1/players/{id}/plan", { days: 30 });
  },
};
