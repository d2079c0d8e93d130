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

/** Folds one event into the stats that it feeds. A stat has no value until an event counts. */
export function foldEvent(
  before: StatValues,
  fed: readonly Stat[],
  data: EventData,
): StatValues & { changed: string[] } {
  const stats = { ...before.stats };
  let runs = before.runs;
  const changed: string[] = [];
  for (const stat of fed) {
    if (!matches(stat.among, data)) continue;
    const keepsBest = stat.fold === "best_streak";
    let value = nextValue(stat, (keepsBest ? runs : stats)[stat.id], data);
    if (value === undefined) continue;
    if (keepsBest) {
      runs = { ...runs, [stat.id]: value };
      value = Math.max(value, stats[stat.id] ?? 0);
    }
    if (value !== stats[stat.id]) changed.push(stat.id);
    stats[stat.id] = value;
  }
  return { stats, runs, changed };
}

/** A stat's value within one quest or period, as opposed to its lifetime value. */
export interface Score {
  readonly score?: number;
  /** The streak in progress behind a `best_streak`. */
  readonly run?: number;
}

/** Undefined when the event changes nothing. */
export function foldScore(
  before: Score,
  stat: Stat,
  data: EventData,
): { score: number; run?: number } | undefined {
  if (!matches(stat.among, data)) return undefined;
  const only = (value?: number): StatValues["stats"] =>
    value === undefined ? {} : { [stat.id]: value };
  const { stats, runs } = foldEvent(
    { stats: only(before.score), runs: only(before.run) },
    [stat],
    data,
  );
  const [score, run] = [stats[stat.id], runs[stat.id]];
  if (score === undefined || (score === before.score && run === before.run)) return undefined;
  return run === undefined ? { score } : { score, run };
}
