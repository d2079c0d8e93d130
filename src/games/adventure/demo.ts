import { chance } from "guildhall/sdk";
import type { Act } from "../../adapters/cli/demo/act.ts";

export const adventure: Act = {
  settings: {
    adventure: {
      hunt: { cooldownSeconds: 2 },
      battle: { cooldownSeconds: 3 },
      dungeon: { cooldownSeconds: 20 },
    },
  },

  async play(actor, { random }) {
    await actor.attempt("POST /v1/players/{id}/daily", {});
    await actor.attempt("POST /v1/players/{id}/hunts", {});
    await actor.attempt("POST /v1/players/{id}/battles", {});
    if (!chance(random, 0.25)) return;

    await actor.attempt("POST /v1/players/{id}/lootboxes/grants", {});
    await actor.attempt("POST /v1/players/{id}/lootboxes", {});
    await actor.attempt("POST /v1/players/{id}/best-team", {});
    await actor.attempt("POST /v1/players/{id}/animal-sales", { duplicates: true });
    let step = await actor.attempt("POST /v1/players/{id}/dungeon", {});
    while (step?.result.status === "open") {
      const action = chance(random, 0.7) ? "descend" : "leave";
      const { floor } = step.result;
      step = await actor.attempt("POST /v1/players/{id}/dungeon/moves", { action, floor });
    }
  },

  async welcome(visitor) {
    await visitor.attempt("POST /v1/players/{id}/lootboxes/grants", { count: 10 });
  },
};
