import { between, chance } from "guildhall/sdk";
import type { Habit, SimulatedPlayer, SimulationContext } from "guildhall/sdk";

const BATTLE_CHANCE = 0.5;
const DUNGEON_CHANCE = 0.3;

export function simulate({ attempt, random, totals }: SimulationContext): Habit {
  async function delve(player: SimulatedPlayer): Promise<void> {
    const deepest = between(random, 2, 6);
    let step = await attempt(player, "POST /v1/players/{id}/dungeon", {});
    while (step?.result.status === "open") {
      const { floor } = step.result;
      const action = floor < deepest ? "descend" : "leave";
      step = await attempt(player, "POST /v1/players/{id}/dungeon/moves", { action, floor });
    }
  }

  return {
    flows: {
      daily: "Daily reward",
      hunt: "Hunts",
      animal_sale: "Animals sold",
      battle: "Battles",
      dungeon: "Dungeons",
    },
    returns: () => [
      {
        name: "Hunting",
        currency: "coins",
        plays: totals.count("hunt"),
        paidIn: totals.moved("coins", "hunt"),
        paidOut: totals.moved("coins", "animal_sale"),
      },
    ],

    async arrive({ player, isFirstToday }) {
      if (isFirstToday) await attempt(player, "POST /v1/players/{id}/daily", {});
    },

    async *play({ player, turns }) {
      for (let turn = 0; turn < turns; turn++) {
        // Commands that are sent together share a batch, which writes the player once.
        const [hunt] = await Promise.all([
          attempt(player, "POST /v1/players/{id}/hunts", {}),
          chance(random, BATTLE_CHANCE)
            ? attempt(player, "POST /v1/players/{id}/battles", {})
            : undefined,
        ]);
        if (hunt?.result.lootbox) await attempt(player, "POST /v1/players/{id}/lootboxes", {});
        yield;
      }
      await Promise.all([
        attempt(player, "POST /v1/players/{id}/best-team", {}),
        attempt(player, "POST /v1/players/{id}/animal-sales", { duplicates: true }),
      ]);
      if (chance(random, DUNGEON_CHANCE)) await delve(player);
    },
  };
}
