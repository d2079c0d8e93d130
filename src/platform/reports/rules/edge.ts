// An honest player's results vary. One who lies sends the best value again and again, or reports the
// moment that a cooldown ends.

/** How many of a player's latest reports of an event are looked at, and how many it takes to judge. */
export const WINDOW = 20;
export const LEAST_REPORTS = 10;
/** The share of them that must be at one limit. */
const EDGE_SHARE = 0.8;
/** How near to a limit counts as at it, as a share of the field's range or of the cooldown. */
const MARGIN = 0.05;
const LEAST_MARGIN_MS = 1000;
export const LISTED_DAYS = 7;

export type Limit = "max" | "min" | "cooldown";

/** A limit that a report was at. For a cooldown, `field` is empty. */
export interface Edge {
  limit: Limit;
  field: string;
}

export const isNearBound = (value: number, bound: number, range: number): boolean =>
  Math.abs(value - bound) <= MARGIN * range;

export const isJustAfterCooldown = (sinceLast: number, cooldown: number): boolean =>
  sinceLast - cooldown <= Math.max(LEAST_MARGIN_MS, MARGIN * cooldown);

/** Each limit that enough of the reports were at, with how many. */
export function edgesKeptTo(reports: readonly (readonly Edge[])[]): (Edge & { count: number })[] {
  if (reports.length < LEAST_REPORTS) return [];
  const counted = new Map<string, Edge & { count: number }>();
  for (const edge of reports.flat()) {
    const key = `${edge.limit} ${edge.field}`;
    counted.set(key, { ...edge, count: (counted.get(key)?.count ?? 0) + 1 });
  }
  return [...counted.values()].filter(({ count }) => count >= EDGE_SHARE * reports.length);
}
