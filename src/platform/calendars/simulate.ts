import type { Habit, SimulationContext } from "guildhall/sdk";
import { claimCalendar } from "./operations.ts";

export function simulate({ attempt, content }: SimulationContext): Habit {
  return {
    flows: { calendar: "Calendars" },
    async arrive({ player, isFirstToday }) {
      if (!isFirstToday) return;
      for (const calendar of content.calendars.keys()) {
        await attempt(player, claimCalendar, { calendar });
      }
    },
  };
}
