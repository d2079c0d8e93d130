import { DateTime } from "luxon";
import { DAY, dayOf } from "./calendar.ts";
import { changeoverDay, type Zone } from "./zone-change.ts";

export const PERIODS = ["day", "week", "season"] as const;
export type Every = (typeof PERIODS)[number];

/** In Luxon's order. */
// prettier-ignore
export const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"] as const;

export interface Calendar extends Zone {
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

  const date = changeoverDay(calendar, at)?.date ?? dayOf(at, calendar.timeZone).number;
  const [first, next] = datesOf(DateTime.fromMillis(date * DAY, { zone: "utc" }), every, calendar);
  const period = {
    id: `${every}-${first.toISODate()}`,
    startsAt: startOf(first, calendar),
    endsAt: startOf(next, calendar),
  };
  lastAsked.set(calendar, { ...lastAsked.get(calendar), [every]: period });
  return period;
}

/** Whether what was stored under a period's id still counts. */
export function isStillCurrent(id: string, now: number, every: Every, calendar: Calendar): boolean {
  const running = periodOf(now, every, calendar).id;
  if (id === running) return true;
  // A clock that goes back a little must not bring a claimed reward round again. An id that lies
  // further ahead was stored by a clock that was far wrong.
  return id.startsWith(every) && id > running && id <= periodOf(now + 2 * DAY, every, calendar).id;
}

/** When a date, given in UTC, begins in the realm. Where midnight comes twice, it is the first. */
function startOf(date: DateTime, { timeZone, zoneChange }: Calendar): number {
  // No clock changes at noon, so that hour exists on every date.
  const noon = date.set({ hour: 12 }).setZone(timeZone, { keepLocalTime: true });
  const midnights = noon.startOf("day").getPossibleOffsets();
  const midnight = Math.min(...midnights.map((each) => each.toMillis()));
  if (!zoneChange) return midnight;
  const [running, long] = zoneChange.days;
  const number = date.toMillis() / DAY;
  if (number > long.date) return Math.max(midnight, long.endsAt);
  return number === long.date ? long.startsAt : Math.min(midnight, running.startsAt);
}
