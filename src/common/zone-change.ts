// A new time zone moves midnight. If the realm's day followed at once, it could jump ahead and break
// streaks, or go back and run twice. So the running day ends when it was due to, and the next lasts
// until the first midnight of the new zone that gives it at least 24 hours.
import { z } from "zod";
import { DAY, dayOf, type Day } from "./calendar.ts";

/** `date` counts days since 1970, as `number` does until a zone is changed. */
const DatedDay = z.object({
  number: z.int(),
  date: z.int(),
  startsAt: z.number(),
  endsAt: z.number(),
});
type DatedDay = z.output<typeof DatedDay>;

export const ZoneChange = z.object({
  /** The day that was running, and the long one after it. */
  days: z.tuple([DatedDay, DatedDay]),
  /** Added to later dates, so that the days' numbers go on without a gap. */
  offset: z.int(),
});
export type ZoneChange = z.output<typeof ZoneChange>;

export interface Zone {
  readonly timeZone: string;
  /** The realm's last change of zone. */
  readonly zoneChange?: ZoneChange;
}

export const changeoverDay = ({ zoneChange }: Zone, at: number): DatedDay | undefined =>
  zoneChange?.days.find(({ startsAt, endsAt }) => startsAt <= at && at < endsAt);

/** The realm's day at an instant. */
export function realmDayOf(at: number, zone: Zone): Day {
  const day = dayOf(at, zone.timeZone);
  if (!zone.zoneChange) return day;
  return changeoverDay(zone, at) ?? { ...day, number: day.number + zone.zoneChange.offset };
}

export function changeZone(from: Zone, timeZone: string, now: number): ZoneChange {
  const date = changeoverDay(from, now)?.date ?? dayOf(now, from.timeZone).number;
  const running = { ...realmDayOf(now, from), date };
  const { endsAt } = dayOf(running.endsAt + DAY - 1, timeZone);
  const next = { number: running.number + 1, date: date + 1, startsAt: running.endsAt, endsAt };
  return { days: [running, next], offset: next.number + 1 - dayOf(endsAt, timeZone).number };
}
