import { between, chance, pick, type DemoPlayer, type DemoScript } from "guildhall/sdk";

const grant = (bot: DemoPlayer, currency: string, amount: number): Promise<unknown> =>
  bot.attempt("POST /v1/players/{id}/grants", { currency, amount, reason: "Demo" });

/** Money for everyone, and cosmetics for the simulated players to show off. */
export const demo: DemoScript = {
  async open({ bots, random }) {
    for (const bot of bots) {
      await grant(bot, "coins", Math.round(20_000 * 30 ** random()));
      await grant(bot, "cash", Math.round(300 * 50 ** random()));
      await grant(bot, "cookies", between(random, 2000, 20_000));

      for (const slot of ["picture", "tier", "aura"]) {
        const catalog = await bot.attempt("GET /v1/catalog", { slot });
        for (let tries = 0; tries < 3 && chance(random, 0.95); tries++) {
          const { id: item } = pick(random, catalog?.data ?? []);
          if (!(await bot.attempt("POST /v1/players/{id}/purchases", { item }))) continue;
          await bot.attempt("PUT /v1/players/{id}/equipped/{slot}", { slot, item });
        }
      }
    }
  },

  async welcome(visitor) {
    await grant(visitor, "coins", 400_000);
    await grant(visitor, "cash", 25_000);
    await grant(visitor, "cookies", 25_000);
  },
};
