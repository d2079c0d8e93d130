import type { Habit, SimulationContext } from "guildhall/sdk";
import { claimPass, readPasses } from "./operations.ts";
import { isClaimable } from "./views.ts";

export function simulate({ attempt, content }: SimulationContext): Habit {
  return {
    flows: { pass: "Passes" },
    async leave({ player, isFirstToday }) {
      if (!isFirstToday || content.passes.size === 0) return;
      const passes = await attempt(player, readPasses, {});
      for (const { id } of passes?.data.filter(isClaimable) ?? []) {
        await attempt(player, claimPass, { pass: id });
      }
    },
  };
}
