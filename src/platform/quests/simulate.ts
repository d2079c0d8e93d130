import type { Habit, SimulationContext } from "guildhall/sdk";

export function simulate({ attempt, totals }: SimulationContext): Habit {
  return {
    flows: { quest: "Quests" },

    async leave({ player }) {
      // Claiming one quest may finish another.
      for (let done; (done = totals.takeDoneQuests(player.id)).length > 0;) {
        await Promise.all(
          done.map((quest) =>
            attempt(player, "POST /v1/players/{id}/quests/{quest}/claims", { quest }),
          ),
        );
      }
    },
  };
}
