import { z } from "zod";
import type { Achievement, Content } from "../content/content.ts";
import type { Condition } from "../content/schema.ts";
import { defineDocument } from "../documents.ts";
import { Amounts } from "../schemas.ts";

/** What was paid is kept, so that the audit holds after a reward is retuned. */
const Unlock = z.object({ at: z.number(), paid: Amounts }).readonly();
export type Unlock = z.output<typeof Unlock>;
export type Unlocks = Readonly<Record<string, Unlock>>;

export const unlocks = defineDocument<Unlocks>({
  kind: "unlocks",
  version: 1,
  schema: z.record(z.string(), Unlock),
});

export const REWARD_REASON = "achievement:";

export const unlockOf = (held: Unlocks, { id, aliases }: Achievement): Unlock | undefined =>
  held[id] ?? aliases.map((alias) => held[alias]).find(Boolean);

/** Whether the value of a stat or balance meets a goal. For a `lowest` stat, less is better. */
export function meetsGoal(content: Content, { stat, goal = 1 }: Condition, value: number): boolean {
  const lessIsBetter = stat !== undefined && content.stats.get(stat)?.fold === "lowest";
  return lessIsBetter ? value <= goal : value >= goal;
}
