import type { Stat, Watcher } from "../../content/definitions.ts";
import type { Content } from "../content.ts";
import type { QueryContext } from "../context.ts";
import type { StoredEvent } from "../../ledger/storage/port.ts";
import { matches, type EventData, type GameEvent } from "../../progression/events.ts";
import { foldEvent, type StatValues } from "../../progression/stats.ts";
import { kindOf } from "../../ledger/subjects.ts";
import { watchersIn, type Work } from "./difference.ts";

/** Events have no index by type, so one read looks at no more than this many ids. */
const WINDOW = 50_000;

export type PastEvent = GameEvent & { id: number };

export const openEvent = ({ id, type, subject, data }: StoredEvent): PastEvent => ({
  id,
  type,
  subject,
  data: JSON.parse(data) as EventData,
});

/**
 * The next stored events of some types, and the id up to which none was passed over. Those that an
 * archive run is still deleting count as gone, so that a plan and its job see the same.
 */
export async function nextEvents(
  ctx: QueryContext,
  range: { types: readonly string[]; after: number; until: number; limit: number },
): Promise<{ events: PastEvent[]; reached: number }> {
  const after = Math.max(range.after, (await ctx.archived())?.until ?? 0);
  const until = Math.min(after + WINDOW, range.until);
  const events = (await ctx.events({ ...range, after, until })).map(openEvent);
  return { events, reached: events[range.limit - 1]?.id ?? until };
}

/** What stored events mean for the stats that are rebuilt, and for the prizes that are new. */
export class Replay {
  /** The types of event that matter. */
  readonly types: string[];
  readonly #stats: Stat[];
  readonly #watchers: Watcher[];

  constructor(content: Content, { rebuild, prizes }: Work) {
    this.#stats = rebuild.flatMap((id) => content.stats.get(id) ?? []);
    this.#watchers = watchersIn(content, prizes).filter(({ condition }) => condition.on);
    const inputs = [...this.#stats, ...this.#watchers.map(({ condition }) => condition)];
    this.types = [...new Set(inputs.flatMap(({ on }) => on ?? []))];
  }

  /** The same tally when the event changes nothing. */
  fold<T extends StatValues>(tally: T, { type, subject, data }: GameEvent): T {
    // An event may be older than the field that a stat reads.
    const fed = this.#stats.filter(
      (stat) =>
        stat.on === type &&
        stat.subject === kindOf(subject) &&
        (stat.of === undefined || typeof data[stat.of] === "number"),
    );
    if (fed.length === 0) return tally;
    const { stats, runs, changed } = foldEvent(tally, fed, data);
    return changed.length === 0 && runs === tally.runs ? tally : { ...tally, stats, runs };
  }

  prizesFor({ type, subject, data }: GameEvent): Watcher[] {
    return this.#watchers.filter(
      ({ condition, subject: kind }) =>
        condition.on === type && kind === kindOf(subject) && matches(condition.where ?? {}, data),
    );
  }
}
