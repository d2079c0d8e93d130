import { between, chance } from "guildhall/sdk";
import type { Act } from "../../adapters/cli/demo/act.ts";

/** The demo takes no money, so its pro players are given their days. */
export const plans: Act = {
  async finish({ cast, random }) {
    for (const actor of cast.filter(() => chance(random, 0.25))) {
      await actor.attempt("POST /v1/players/{id}/plan", { days: between(random, 5, 30) });
    }
  },

  async welcome(visitor) {
    await visitor.attempt("POST /v1/players/{id}/plan", { days: 30 });
  },
};
