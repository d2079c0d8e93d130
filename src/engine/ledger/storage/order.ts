// The order of stored rows, for code that must sort or split them as the database does.
import type { Entry, Position, Posting } from "./port.ts";

/** By UTF-16 units, which departs from a database's order only past U+D7FF. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

export const byPosition = (a: Position, b: Position): number =>
  a.sort - b.sort || compareText(a.id, b.id);

/** An entry as its source sees it, then as its target does. */
export function postingsOf(entry: Entry): Posting[] {
  const { id, at, currency, amount, reason, note } = entry;
  const shared = { id, at, currency, reason, note };
  return [
    { ...shared, account: entry.source, amount: -amount, balance: entry.sourceBalance },
    { ...shared, account: entry.target, amount, balance: entry.targetBalance },
  ];
}
