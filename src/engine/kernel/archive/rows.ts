// A realm's entries and events as one log, in order of id.
import type { Archive } from "../../ledger/archive.ts";
import type { Entry, IdRange, Reader, StoredEvent } from "../../ledger/storage/port.ts";
import { openEvent } from "../deploy/replay.ts";

/** Also the most that one transaction deletes. */
const ROWS_AT_ONCE = 1000;

export type LogRow = Entry | StoredEvent;

export const isEntry = (row: LogRow): row is Entry => "reason" in row;

export async function nextRows(reader: Reader, { after, until }: IdRange): Promise<LogRow[]> {
  const entries = await reader.entries(after, ROWS_AT_ONCE);
  const events = await reader.events(after, ROWS_AT_ONCE);
  return [...entries, ...events]
    .filter(({ id }) => id <= until)
    .sort((a, b) => a.id - b.id)
    .slice(0, ROWS_AT_ONCE);
}

/** Each page is a read of its own, so no transaction stays open. */
export async function* everyLogPage(reader: Reader, range: IdRange): AsyncGenerator<LogRow[]> {
  for (let { after } = range; ;) {
    const rows = await nextRows(reader, { ...range, after });
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    after = last.id;
  }
}

/** The rows that one file is to hold. */
export interface Stretch extends IdRange {
  /** The time of the newest. */
  at: number;
  entries: number;
  events: number;
  eventTypes: Archive["events"];
}

function noteType(types: Map<string, Set<string>>, event: StoredEvent): void {
  const belowZero = types.get(event.type) ?? new Set();
  types.set(event.type, belowZero);
  if (!event.data.includes("-")) return;
  for (const [field, value] of Object.entries(openEvent(event).data)) {
    if (typeof value === "number" && value < 0) belowZero.add(field);
  }
}

/**
 * Finds the rows at the start of a range that are older than a moment, up to the first that is not.
 * A row from the future was dated by a wrong clock, and goes only if an old one follows it.
 */
export async function findStretch(
  reader: Reader,
  range: IdRange,
  { before, now }: { before: number; now: number },
): Promise<Stretch> {
  const found = { after: range.after, until: range.after, at: 0, entries: 0, events: 0 };
  const seen = { entries: 0, events: 0 };
  const types = new Map<string, Set<string>>();
  for await (const rows of everyLogPage(reader, range)) {
    const end = rows.findIndex(({ at }) => at >= before && at <= now);
    for (const row of end < 0 ? rows : rows.slice(0, end)) {
      seen[isEntry(row) ? "entries" : "events"]++;
      if (!isEntry(row)) noteType(types, row);
      if (row.at >= before) continue;
      Object.assign(found, seen, { until: row.id, at: Math.max(found.at, row.at) });
    }
    if (end >= 0) break;
  }
  const eventTypes = Object.fromEntries([...types].map(([type, fields]) => [type, [...fields]]));
  return { ...found, eventTypes };
}
