import type { Habit, SimulationContext } from "guildhall/sdk";
import { canClaim, claimMessage, readInbox } from "./operations.ts";

export function simulate({ attempt, content }: SimulationContext): Habit {
  // No staff send mail in a simulation, so only the end of a pass leaves anything to claim.
  if (content.passes.size === 0) return {};
  return {
    async arrive({ player, isFirstToday }) {
      const inbox = isFirstToday ? await attempt(player, readInbox, {}) : undefined;
      for (const { id } of inbox?.data.filter(canClaim) ?? []) {
        await attempt(player, claimMessage, { message: id });
      }
    },
  };
}
