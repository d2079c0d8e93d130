import type { Habit, Stage } from "../../simulator/stage.ts";

export function quests({ attempt, books }: Stage): Habit {
  return {
    async leave({ player }) {
      // Claiming one quest may finish another.
      for (let done; (done = books.takeDoneQuests(player.id)).length > 0;) {
        await Promise.all(
          done.map((quest) =>
            attempt(player, "POST /v1/players/{id}/quests/{quest}/claims", { quest }),
          ),
        );
      }
    },
  };
}
