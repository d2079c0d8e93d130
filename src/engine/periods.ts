import { DateTime } from "luxon";

export const PERIODS = ["day", "week", "season"] as const;
export type Every = (typeof PERIODS)[number];

/** In Luxon's order. */
// prettier-ignore
export const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"] as const;

export interface Calendar {
  readonly timeZone: string;
  readonly weekStartsOn: (typeof WEEKDAYS)[number];
  readonly seasonMonths: number;
}

export interface Period {
  /** Its kind and first date, as in `week-2030-03-04`. Daylight saving cannot repeat or skip one. */
  readonly id: string;
  readonly startsAt: number;
  readonly endsAt: number;
}

function datesOf(local: DateTime, every: Every, calendar: Calendar): [DateTime, DateTime] {
  if (every === "day") return [local, local.plus({ days: 1 })];
  if (every === "week") {
    const days = (local.weekday + 6 - WEEKDAYS.indexOf(calendar.weekStartsOn)) % 7;
    return [local.minus({ days }), local.plus({ days: 7 - days })];
  }
  const months = calendar.seasonMonths;
  const first = local.set({ month: local.month - ((local.month - 1) % months), day: 1 });
  return [first, first.plus({ months })];
}

const lastAsked = new WeakMap<Calendar, Partial<Record<Every, Period>>>();

/** The day, week or season that an instant falls in. */
export function periodOf(at: number, every: Every, calendar: Calendar): Period {
  const known = lastAsked.get(calendar)?.[every];
  if (known && known.startsAt <= at && at < known.endsAt) return known;

  // No clock changes at noon, so whole days can be counted from there.
  const noon = DateTime.fromMillis(at, { zone: calendar.timeZone }).set({ hour: 12 });
  const [first, next] = datesOf(noon, every, calendar);
  const period = {
    id: `${every}-${first.toISODate()}`,
    startsAt: midnightOf(first),
    endsAt: midnightOf(next),
  };
  lastAsked.set(calendar, { ...lastAsked.get(calendar), [every]: period });
  return period;
}

/** Where midnight comes twice, the first. */
function midnightOf(date: DateTime): number {
  const midnights = date.startOf("day").getPossibleOffsets();
  return Math.min(...midnights.map((each) => each.toMillis()));
}
