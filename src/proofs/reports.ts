import { findOutOfBounds, type Content, type EventData, type EventRules } from "../engine/index.ts";

const LIMIT = 256;

/**
 * The reports of an event that its payouts tell apart: each mix of its fields' bounds and of the
 * values that the payouts test. A number with no upper bound is tried only at those values, and at 1.
 */
export function likelyReports(content: Content, type: string, rules: EventRules): EventData[] {
  const payouts = content.payoutsOn.get(type) ?? [];
  let reports: EventData[] = [{}];
  for (const [field, kind] of Object.entries(rules.fields)) {
    const { min, max, oneOf = [] } = rules.bounds[field] ?? {};
    const tests = payouts.flatMap(({ where }) => where[field] ?? []);
    const tested = tests.flatMap((test) =>
      typeof test === "object" ? [test.atLeast, test.atMost, ...(test.oneOf ?? [])] : test,
    );
    const others = { boolean: [true, false], string: [""], integer: [1], number: [1] }[kind];
    const own = { ...rules, bounds: { [field]: rules.bounds[field] ?? {} } };
    const values = [...new Set([max, ...tested, min, ...oneOf, ...others])]
      .filter((value) => value !== undefined)
      .filter((value) => !findOutOfBounds(own, { [field]: value }));
    const matters = tests.length > 0 || payouts.some(({ per }) => per === field);
    reports = reports
      .flatMap((data) =>
        values.slice(0, matters ? LIMIT : 1).map((value) => ({ ...data, [field]: value })),
      )
      .slice(0, LIMIT);
  }
  return reports;
}
