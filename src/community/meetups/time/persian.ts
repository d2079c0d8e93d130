// Persian days and lengths of time, and the Solar Hijri calendar.
import { DAY, HOUR, MINUTE } from "guildhall/sdk";
import { DateTime } from "luxon";
import type { Day, Half } from "./parts.ts";

export const PERSIAN_UNITS = new Map([
  ["دقیقه", MINUTE],
  ["ساعت", HOUR],
  ["روز", DAY],
  ["هفته", 7 * DAY],
]);

export const PERSIAN_HALF = "صبح|بعد ?از ?ظهر|ظهر|عصر|شب";
export const persianHalf = (word: string): Half =>
  word === "صبح" ? "am" : word === "شب" ? "night" : "pm";

const WEEKDAYS = ["دو ?شنبه", "سه ?شنبه", "چهار ?شنبه", "پنج ?شنبه", "جمعه", "شنبه", "یک ?شنبه"];
const DAYS_AHEAD = ["امروز|امشب", "فردا", "پس ?فردا"];
const MONTHS = "فروردین اردیبهشت خرداد تیر ا?مرداد شهریور مهر [آا]بان [آا]ذر دی بهمن اسفند".split(
  " ",
);

const placeOf = (patterns: string[], word = ""): number =>
  patterns.findIndex((pattern) => new RegExp(`^(${pattern})$`).test(word));

const DAY_PATTERN = new RegExp(
  `^(?:(?<next>next )|this )?(?:(?<named>${[...WEEKDAYS, ...DAYS_AHEAD].join("|")}) ?)?` +
    `(?:(?<day>\\d\\d?) ?(?<month>${MONTHS.join("|")})(?: ?ماه)?(?: (?<year>\\d{4}))? ?)?` +
    `(?<half>${PERSIAN_HALF})?$`,
);

const solar = new Intl.DateTimeFormat("en-u-ca-persian", { timeZone: "UTC" });

export function fromSolar(year: number, month: number, day: number): DateTime | undefined {
  // The year starts within a day or two of 21 March, and its first six months have 31 days.
  const days = (month - 1) * 30 + Math.min(month - 1, 6) + day - 1;
  const guess = DateTime.utc(year + 621, 3, 21).plus({ days });
  return [-2, -1, 0, 1]
    .map((slip) => guess.plus({ days: slip }))
    .find((date) => solar.format(date.toJSDate()).startsWith(`${month}/${day}/${year}`));
}

/** The next time that a day of a Solar Hijri month comes round, today included. */
const nextSolar = (month: number, day: number, today: DateTime): DateTime | undefined =>
  [-622, -621, -620]
    .map((offset) => fromSolar(today.year + offset, month, day))
    .find((date) => date && date >= today);

/** A day such as «فردا شب» or «جمعه ۱۵ دی». */
export function readPersianDay(text: string, today: DateTime): Day | undefined {
  const { next, named, day, month, year, half } = DAY_PATTERN.exec(text)?.groups ?? {};
  if (!named && !day) return undefined;
  const ahead = placeOf(DAYS_AHEAD, named);
  let date = ahead < 0 ? undefined : today.plus({ days: ahead });
  if (day) {
    const [number, place] = [Number(day), placeOf(MONTHS, month) + 1];
    const stated = year ? fromSolar(Number(year), place, number) : nextSolar(place, number, today);
    if (!stated || (date && !date.equals(stated))) return undefined;
    date = stated;
  }
  return {
    date,
    weekday: placeOf(WEEKDAYS, named) + 1 || undefined,
    isNext: next !== undefined,
    half: named === "امشب" ? "tonight" : half ? persianHalf(half) : undefined,
  };
}
