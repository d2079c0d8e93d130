import { z } from "zod";
import type { Achievement, Definitions } from "../content/definitions.ts";
import type { Condition } from "../content/schema.ts";
import { defineStored } from "../ledger/storage/documents.ts";
import type { Balances } from "../ledger/accounts.ts";
import { Amounts } from "../../common/schemas.ts";
import type { Subject } from "../ledger/subjects.ts";

/** What was paid is kept, so that the audit holds after a reward is retuned. */
const Unlock = z.object({ at: z.number(), paid: Amounts }).readonly();
export type Unlock = z.output<typeof Unlock>;
export type Unlocks = Readonly<Record<string, Unlock>>;

export const unlocks = defineStored<Unlocks>({
  kind: "unlocks",
  version: 1,
  schema: z.record(z.string(), Unlock),
});

export const REWARD_REASON = "achievement:";

export const unlockOf = (
  held: Unlocks,
  { id, aliases }: Omit<Achievement, "gives">,
): Unlock | undefined => held[id] ?? held[aliases.find((alias) => held[alias]) ?? id];

export const countCollected = (content: Definitions, collection: string, held: Unlocks): number =>
  (content.collections.get(collection) ?? []).filter((member) => unlockOf(held, member)).length;

/** The value that meets a condition. A collector's percentage becomes a count, rounded up. */
export function goalOf(content: Definitions, { collects, goal = 1 }: Condition): number {
  if (collects === undefined) return goal;
  return Math.max(1, Math.ceil(((content.collections.get(collects)?.length ?? 0) * goal) / 100));
}

export const lessIsBetter = (content: Definitions, { stat }: Condition): boolean =>
  stat !== undefined && content.stats.get(stat)?.fold === "lowest";

export function meetsGoal(content: Definitions, condition: Condition, value: number): boolean {
  const goal = goalOf(content, condition);
  return lessIsBetter(content, condition) ? value <= goal : value >= goal;
}

/** How far a subject has come towards a condition, and that as a fraction from 0 to 1. */
export function progressOf(
  content: Definitions,
  condition: Condition,
  state: { stats: Subject["stats"]; balances: Balances; unlocks: Unlocks },
): { progress: number; fraction: number } {
  const { stat, balance, collects } = condition;
  let progress: number | undefined;
  if (stat) progress = state.stats[stat];
  else if (balance) progress = state.balances[balance];
  else if (collects) progress = countCollected(content, collects, state.unlocks);
  if (progress === undefined) return { progress: 0, fraction: 0 };

  const goal = goalOf(content, condition);
  const ratio = lessIsBetter(content, condition) ? goal / progress : progress / goal;
  return { progress, fraction: Math.min(Math.max(ratio || 0, 0), 1) };
}
