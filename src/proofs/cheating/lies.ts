import { findOutOfBounds } from "../../engine/index.ts";
import type { Content, EventData, EventRules } from "../../engine/index.ts";

const LIMIT = 256;

/** A report of which some fields are known. No number in it is above `most`. */
export interface Lie {
  known: EventData;
  most: EventData;
}

/** A value on each side of every test that the payouts make of a field. */
function valuesOf(
  rules: EventRules,
  field: string,
  tested: EventData[string][],
): EventData[string][] {
  const { min, max, oneOf } = rules.bounds[field] ?? {};
  const type = rules.fields[field];
  const around = (value: number): number[] =>
    type === "integer"
      ? [Math.ceil(value) - 1, Math.round(value), Math.floor(value) + 1]
      : [-1, 0, 1].map((side) => value + side * Number.EPSILON * (Math.abs(value) || 1));
  const numbers = (): number[] => [min, max, ...tested].map(Number).flatMap(around);
  const others = { boolean: [true, false], string: [...tested, `not ${tested.join()}`] };
  const all = oneOf ?? (type === "boolean" || type === "string" ? others[type] : numbers());
  const own = { ...rules, bounds: { [field]: { min, max, oneOf } } };
  return [...new Set(all)].filter((value) => !findOutOfBounds(own, { [field]: value }));
}

/**
 * Reports among which is one that pays at least as much as any other. A field that would make them
 * too many is left unknown, and so passes every test.
 */
export function liesAbout(content: Content, type: string, rules: EventRules): Lie[] {
  const payouts = content.payoutsOn.get(type) ?? [];
  const most: Record<string, number> = {};
  let reports: EventData[] = [{}];
  for (const field of Object.keys(rules.fields)) {
    const tested = payouts
      .flatMap(({ where }) => where[field] ?? [])
      .flatMap((test) => (typeof test === "object" ? Object.values(test).flat() : test));
    const values = valuesOf(rules, field, tested);
    most[field] = Math.max(...values.map(Number));
    if (tested.length === 0 || reports.length * values.length > LIMIT) continue;
    reports = reports.flatMap((data) => values.map((value) => ({ ...data, [field]: value })));
  }
  return reports.map((known) => ({ known, most: { ...most, ...known } }));
}
