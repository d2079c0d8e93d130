import { settingsOf, type Habit, type SimulationContext } from "guildhall/sdk";
import { activitySettings } from "./settings.ts";
import { work } from "./work.ts";

/** Simulated players work for the wage. They write no messages, and have no roles. */
export function simulate({ attempt, content }: SimulationContext): Habit {
  if (!settingsOf(content, activitySettings).work.on) return {};
  return {
    flows: { activity_wage: "Work" },
    async arrive({ player }) {
      await attempt(player, work, {});
    },
  };
}
