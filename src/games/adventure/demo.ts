import { chance, type DemoScript } from "guildhall/sdk";
import { advisedPlan } from "./rules/tactics.ts";

export const demo: DemoScript = {
  settings: {
    adventure: {
      hunt: { cooldownSeconds: 2 },
      battle: { cooldownSeconds: 3 },
      dungeon: { cooldownSeconds: 20 },
    },
  },

  async play(bot, { random }) {
    await bot.attempt("POST /v1/players/{id}/daily", {});
    await bot.attempt("POST /v1/players/{id}/hunts", {});
    const scouted = await bot.attempt("POST /v1/players/{id}/battles/scouting", {});
    const plan = scouted ? advisedPlan(scouted.result.foes) : {};
    await bot.attempt("POST /v1/players/{id}/battles", plan);
    if (!chance(random, 0.25)) return;

    await bot.attempt("POST /v1/players/{id}/lootboxes/grants", {});
    await bot.attempt("POST /v1/players/{id}/lootboxes", {});
    await bot.attempt("POST /v1/players/{id}/best-team", {});
    await bot.attempt("POST /v1/players/{id}/animal-sales", { duplicates: true });
    let step = await bot.attempt("POST /v1/players/{id}/dungeon", {});
    while (step?.result.status === "open") {
      const action = chance(random, 0.7) ? "descend" : "leave";
      const { floor } = step.result;
      step = await bot.attempt("POST /v1/players/{id}/dungeon/moves", { action, floor });
    }
  },

  async welcome(visitor) {
    await visitor.attempt("POST /v1/players/{id}/lootboxes/grants", { count: 10 });
  },
};
