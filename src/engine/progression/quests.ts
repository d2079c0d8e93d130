import type { Quest } from "../content/live-ops-index.ts";
import type { ProgressionWrites, ProgressionReads } from "./context.ts";
import { isStillCurrent, periodOf } from "../../common/periods.ts";
import { idOf, subjects, type Subject } from "../ledger/subjects.ts";
import type { GameEvent } from "./events.ts";
import { foldScore } from "./stats.ts";

/** Kept on the player, whom nearly every command writes anyway, so a quest adds no document. */
export type QuestProgress = NonNullable<Subject["quests"]>[string];

/** Last period's progress is never cleared. It just stops counting. */
export function questProgressOf(
  { content, now }: Pick<ProgressionReads, "content" | "now">,
  { quests }: Subject,
  { id, every }: Omit<Quest, "gives">,
): QuestProgress {
  const kept = quests?.[id];
  if (kept && isStillCurrent(kept.period, now, every, content.calendar)) return kept;
  return { period: periodOf(now, every, content.calendar).id };
}

export const isQuestDone = (
  { goal, measure }: Omit<Quest, "gives">,
  { score }: QuestProgress,
): boolean => score !== undefined && (measure.fold === "lowest" ? score <= goal : score >= goal);

/** A finished quest is no longer updated, so that a broken streak cannot undo it. */
export async function advanceQuests(
  ctx: ProgressionWrites,
  fed: readonly Quest[],
  { subject: key, data }: GameEvent,
): Promise<void> {
  const subject = await ctx.subject(key);
  let { quests } = subject;
  for (const quest of fed) {
    const before = questProgressOf(ctx, subject, quest);
    if (before.claimed || isQuestDone(quest, before)) continue;
    const folded = foldScore(before, quest.measure, data);
    if (!folded) continue;
    const after = { period: before.period, ...folded };
    quests = { ...quests, [quest.id]: after };
    if (isQuestDone(quest, after)) ctx.notify(idOf(key), "quest_done", { quest: quest.id });
  }
  if (quests !== subject.quests) ctx.put(subjects, key, { ...subject, quests });
}

export async function markQuestClaimed(
  ctx: ProgressionWrites,
  quest: Omit<Quest, "gives">,
): Promise<void> {
  const subject = await ctx.subject();
  const claimed = { ...questProgressOf(ctx, subject, quest), claimed: true };
  ctx.put(subjects, ctx.self, { ...subject, quests: { ...subject.quests, [quest.id]: claimed } });
}
