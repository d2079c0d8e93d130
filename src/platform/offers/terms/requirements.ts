import { inventory, z, type Content, type Subject } from "guildhall/sdk";
import { goalOf, lessIsBetter, meetsGoal, progressOf, unlockOf } from "../../../engine/index.ts";
import type { Balances, Requirement, Unlocks } from "../../../engine/index.ts";

export interface PlayerState {
  subject: Subject;
  balances: Balances;
  unlocks: Unlocks;
}

export const RequirementView = z.object({
  kind: z.enum(["stat", "currency", "collection", "item", "achievement"]),
  id: z.string().describe("`???` for an achievement that is hidden."),
  goal: z.number(),
  progress: z.number(),
  met: z.boolean(),
});
export type RequirementView = z.output<typeof RequirementView>;

export function judgeRequirement(
  content: Content,
  requirement: Requirement,
  { subject, balances, unlocks }: PlayerState,
): RequirementView {
  const { stat, balance, collects = "", owns, achievement: id } = requirement;
  const item = owns && content.items.get(owns);
  if (item) {
    const met = inventory.owns(subject, item) || (subject.stock?.[item.id] ?? 0) > 0;
    return { kind: "item", id: item.id, goal: 1, progress: Number(met), met };
  }
  const achievement = id && content.achievements.get(id);
  if (achievement) {
    const met = unlockOf(unlocks, achievement) !== undefined;
    const shown = achievement.hidden ? "???" : achievement.id;
    return { kind: "achievement", id: shown, goal: 1, progress: Number(met), met };
  }

  const { stats } = subject;
  const { progress } = progressOf(content, requirement, { stats, balances, unlocks });
  // Someone with no best time has not beaten any.
  const isUnset = lessIsBetter(content, requirement) && stats[stat ?? ""] === undefined;
  return {
    kind: stat ? "stat" : balance ? "currency" : "collection",
    id: stat ?? balance ?? collects,
    goal: goalOf(content, requirement),
    progress,
    met: !isUnset && meetsGoal(content, requirement, progress),
  };
}
