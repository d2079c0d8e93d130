import type { EventRules } from "../content/events.ts";
import type { EventFields } from "../content/definitions.ts";
import type { Where } from "../content/schema.ts";

export type EventData = Readonly<Record<string, string | number | boolean>>;

export interface GameEvent {
  readonly type: string;
  readonly subject: string;
  readonly data: EventData;
}

const IS_OF_TYPE = {
  integer: Number.isSafeInteger,
  number: (value: unknown) => typeof value === "number" && Math.abs(value) < 2 ** 53,
  string: (value: unknown) => typeof value === "string",
  boolean: (value: unknown) => typeof value === "boolean",
};

/** The first mismatch between an event's data and its declared fields, if any. */
export function validateEvent(
  fields: EventFields,
  data: EventData,
): { field: string; cause: string } | undefined {
  // Unknown fields are reported first, since a misspelt field would also count as missing.
  const stray = Object.keys(data).find((key) => !Object.hasOwn(fields, key));
  if (stray !== undefined) {
    const known = Object.keys(fields).join(", ") || "none";
    return { field: stray, cause: `the event has no such field; it has ${known}` };
  }
  for (const field in fields) {
    const type = fields[field] as EventFields[string];
    if (IS_OF_TYPE[type](data[field])) continue;
    return { field, cause: `expected ${type}${field in data ? "" : ", but it is missing"}` };
  }
  return undefined;
}

/** The first field of a reported event that is outside its bounds, if any. */
export function findOutOfBounds(
  { bounds }: EventRules,
  data: EventData,
): { field: string; cause: string } | undefined {
  for (const [field, { min, max, oneOf }] of Object.entries(bounds)) {
    if (matches({ [field]: { atLeast: min, atMost: max, oneOf } }, data)) continue;
    const limits = [
      oneOf && `one of ${oneOf.join(", ")}`,
      min !== undefined && `at least ${min}`,
      max !== undefined && `at most ${max}`,
    ];
    return { field, cause: `it must be ${limits.filter(Boolean).join(" and ")}` };
  }
  return undefined;
}

export function matches(where: Where, data: EventData): boolean {
  for (const field in where) {
    const test = where[field];
    const value = data[field] as EventData[string];
    const passes =
      typeof test === "object"
        ? (test.atLeast === undefined || Number(value) >= test.atLeast) &&
          (test.atMost === undefined || Number(value) <= test.atMost) &&
          (test.oneOf === undefined || test.oneOf.includes(value)) &&
          value !== test.not
        : value === test;
    if (!passes) return false;
  }
  return true;
}
