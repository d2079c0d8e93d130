// What a typed time states, in any language, and the days and hours that this can mean.
import { DateTime } from "luxon";

/** The part of the day. `tonight` is a night that an `am` beside it overrules. */
export type Half = "am" | "pm" | "night" | "tonight";

export interface Clock {
  hour: number;
  minute: number;
  half?: Half;
  /** It is plainly on the 24-hour clock, as `08:00` is. */
  isExact?: boolean;
}

/** With no date and no weekday, it is today or tomorrow. */
export interface Day {
  /** Without a year, it is this year's or the next. */
  date?: { year?: number; month: number; day: number };
  /** From Monday as 1. */
  weekday?: number;
  isNext?: boolean;
  half?: Half;
}

/**
 * Each way to read a day, as the dates that it could fall on, the soonest first: "friday" is one
 * reading with this Friday and the next. Dates are midnights in UTC.
 */
export function datesOf({ date, weekday, isNext }: Day, today: DateTime): DateTime[][] {
  const after = (...counts: number[]): DateTime[] => counts.map((days) => today.plus({ days }));
  if (date) {
    const years = date.year === undefined ? [today.year, today.year + 1] : [date.year];
    const dates = years.map((year) => DateTime.utc(year, date.month, date.day));
    return [dates.filter(({ isValid }) => isValid)].filter(({ length }) => length > 0);
  }
  if (weekday === undefined) return [after(0, 1)];
  const days = (weekday - today.weekday + 7) % 7;
  if (!isNext) return [after(days, days + 7)];
  // Early in the week, people disagree on which Friday is the next.
  return weekday > today.weekday ? [after(days), after(days + 7)] : [after(days || 7)];
}

/** The hours from the day's midnight that a clock can mean. */
export function hoursOf({ hour, half: own, isExact }: Clock, day: Day): number[] {
  const half = day.half === "night" && own === "am" && hour % 12 < 5 ? "night" : (own ?? day.half);
  if (hour > 23 || (hour > 12 && half === "am")) return [];
  if (hour > 12) return [hour];
  // The small hours of a night belong to the next date.
  if (half === "night" || half === "tonight") return [hour % 12 < 5 ? 24 + (hour % 12) : hour + 12];
  if (half) return [(hour % 12) + (half === "am" ? 0 : 12)];
  return isExact ? [hour] : [hour % 12, (hour % 12) + 12];
}
