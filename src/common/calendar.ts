import { DateTime } from "luxon";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export interface Day {
  /** Consecutive dates have consecutive numbers, however long daylight saving makes them. */
  readonly number: number;
  readonly startsAt: number;
  readonly endsAt: number;
}

const lastAsked = new Map<string, Day>();

/** The date that an instant falls on in a time zone. */
export function dayOf(at: number, timeZone: string): Day {
  const known = lastAsked.get(timeZone);
  if (known && known.startsAt <= at && at < known.endsAt) return known;

  const local = DateTime.fromMillis(at, { zone: timeZone });
  const day = {
    number: Date.UTC(local.year, local.month - 1, local.day) / DAY,
    startsAt: local.startOf("day").toMillis(),
    endsAt: local.plus({ days: 1 }).startOf("day").toMillis(),
  };
  lastAsked.set(timeZone, day);
  return day;
}

export const toInstant = (at: number): string => new Date(at).toISOString();

/** The moment that a `Retry-After` header names, in seconds or as a date; `now` if it names none. */
export function retryMoment(header: string | null | undefined, now: number): number {
  if (!header) return now;
  return /^\d+$/.test(header) ? now + Number(header) * SECOND : Date.parse(header) || now;
}
