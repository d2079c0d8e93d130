import { between, chance, pick } from "guildhall/sdk";
import type { Habit, SimulatedPlayer, SimulationContext } from "guildhall/sdk";
import { advisedPlan, TACTICS } from "./rules/tactics.ts";

const BATTLE_CHANCE = 0.5;
const DUNGEON_CHANCE = 0.3;

/** A newcomer is still reading the screens, and so lets about half of the cooldowns go by. */
const NEWCOMER_PACE = 0.5;
/** Five minutes in. */
const NEWCOMER_DUNGEON_TURN = 20;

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

  /** Half of the newcomers follow the hint, and the rest press any tactic. */
  async function fightByPlan(player: SimulatedPlayer): Promise<boolean> {
    const scouted = await attempt(player, "POST /v1/players/{id}/battles/scouting", {});
    if (!scouted) return false;
    const plan =
      player.flair > 0.5 ? advisedPlan(scouted.result.foes) : { tactic: pick(random, TACTICS) };
    return (await attempt(player, "POST /v1/players/{id}/battles", plan)) !== undefined;
  }

  async function* beginPlaying(player: SimulatedPlayer): AsyncGenerator<boolean, void> {
    await attempt(player, "POST /v1/players/{id}/daily", {});
    for (let turn = 0; ; turn++) {
      if (turn === NEWCOMER_DUNGEON_TURN) await delve(player);
      if (!chance(random, NEWCOMER_PACE)) {
        yield false;
        continue;
      }
      const hunt = await attempt(player, "POST /v1/players/{id}/hunts", {});
      if (hunt?.result.lootbox) await attempt(player, "POST /v1/players/{id}/lootboxes", {});
      if (hunt?.result.first) await attempt(player, "POST /v1/players/{id}/best-team", {});
      yield chance(random, BATTLE_CHANCE) && (await fightByPlan(player));
    }
  }

  return {
    opening: { name: "Adventure", play: beginPlaying },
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
