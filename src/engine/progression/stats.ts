import type { Stat } from "../content/definitions.ts";
import type { Subject } from "../ledger/subjects.ts";
import { matches, type EventData } from "./events.ts";

export type StatValues = Pick<Subject, "stats" | "runs">;

const saturate = (sum: number): number =>
  Math.max(-Number.MAX_SAFE_INTEGER, Math.min(sum, Number.MAX_SAFE_INTEGER));

/** Adds as decimals do, to 15 digits, so that 1.1 + 2.2 ties with 3.3. */
function add(a: number, b: number): number {
  if (Number.isInteger(a) && Number.isInteger(b)) return a + b;
  const wholeDigits =
    Math.floor(Math.log10(Math.max(Math.abs(a), Math.abs(b), Math.abs(a + b)))) + 1;
  return Number((a + b).toFixed(Math.min(Math.max(15 - wholeDigits, 0), 100))) + 0;
}

function nextValue(stat: Stat, value: number | undefined, data: EventData): number | undefined {
  const counts = matches(stat.where, data);
  if (!counts) return stat.fold.endsWith("streak") && value !== undefined ? 0 : value;

  const given = data[stat.of ?? ""] as number;
  switch (stat.fold) {
    case "count":
    case "streak":
    case "best_streak":
      return (value ?? 0) + 1;
    case "sum":
      return saturate(add(value ?? 0, given));
    case "highest":
      return Math.max(value ?? given, given);
    case "lowest":
      return Math.min(value ?? given, given);
    case "latest":
      return given;
  }
}

/** A stat's value: for life, or within one quest or period. */
export interface Score {
  readonly score?: number;
  /** The streak in progress behind a `best_streak`. */
  readonly run?: number;
}

/** Undefined when the event changes nothing. A stat has no value until an event counts. */
export function foldScore(
  before: Score,
  stat: Stat,
  data: EventData,
): { score: number; run?: number } | undefined {
  if (!matches(stat.among, data)) return undefined;
  if (stat.fold !== "best_streak") {
    const score = nextValue(stat, before.score, data);
    return score === undefined || score === before.score ? undefined : { score };
  }
  const run = nextValue(stat, before.run, data);
  if (run === undefined) return undefined;
  const score = Math.max(run, before.score ?? 0);
  return score === before.score && run === before.run ? undefined : { score, run };
}

/** Folds one event into the stats that it feeds. It copies only a record that changes. */
export function foldEvent(
  before: StatValues,
  fed: readonly Stat[],
  data: EventData,
): StatValues & { changed: string[] } {
  let stats: Record<string, number> = before.stats;
  let runs = before.runs;
  const changed: string[] = [];
  for (const stat of fed) {
    const { id, fold } = stat;
    const was = { score: stats[id], run: fold === "best_streak" ? runs[id] : undefined };
    const { score, run } = foldScore(was, stat, data) ?? was;
    if (run !== undefined && run !== was.run) runs = { ...runs, [id]: run };
    if (score === undefined || score === was.score) continue;
    if (changed.push(id) === 1) stats = { ...stats };
    stats[id] = score;
  }
  return { stats, runs, changed };
}
