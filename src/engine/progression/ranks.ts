import type { Definitions } from "../content/definitions.ts";
import type { Band, Ladder } from "../content/live-ops-index.ts";
import type { Subject } from "../ledger/subjects.ts";
import { levelOf } from "./levels.ts";

/**
 * The last band whose `from` a subject has reached, and the one after it. Where less is better,
 * as with a best time, `from` is reached from above.
 */
export function bandOf(
  content: Definitions,
  { stat = "level", bands }: Ladder,
  { stats }: Subject,
): { band: Band; next: Band | undefined } | undefined {
  const value = stat === "level" ? levelOf(content.levels, stats.xp ?? 0).level : stats[stat];
  if (value === undefined) return undefined;
  const falls = content.stats.get(stat)?.fold === "lowest";
  const climb = falls ? bands.toReversed() : bands;
  const index = climb.findLastIndex(({ from }) => (falls ? value <= from : value >= from));
  const band = climb[index];
  return band && { band, next: climb[index + 1] };
}
