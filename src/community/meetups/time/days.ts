import type { DateTime } from "luxon";
import { readEnglishDay } from "./english.ts";
import type { Day } from "./parts.ts";
import { fromSolar, readPersianDay } from "./persian.ts";

/** A smaller year is Solar Hijri. */
const FIRST_GREGORIAN_YEAR = 1700;

/** The days that a text with no time in it can mean: "4/5" is two. */
export function readDays(text: string, today: DateTime): Day[] {
  if (text === "") return [{}];

  const yearFirst = /^(\d{4})[-/](\d\d?)[-/](\d\d?)$/.exec(text);
  if (yearFirst) {
    const [year = 0, month = 0, day = 0] = yearFirst.slice(1).map(Number);
    const date = year >= FIRST_GREGORIAN_YEAR ? { year, month, day } : fromSolar(year, month, day);
    return date ? [{ date }] : [];
  }

  const [, first, second, inYear] = /^(\d\d?)[/.](\d\d?)(?:[/.](\d{4}))?$/.exec(text) ?? [];
  if (first) {
    const [one, other, year] = [Number(first), Number(second), inYear ? Number(inYear) : undefined];
    return [{ date: { year, month: other, day: one } }, { date: { year, month: one, day: other } }];
  }

  const persian = readPersianDay(text, today);
  if (persian) return [persian];
  const english = readEnglishDay(text, today);
  return english && !english.clock ? [english] : [];
}
