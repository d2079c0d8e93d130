// English days and lengths of time, which chrono-node reads. It takes the likeliest meaning and
// skips words that it does not know, so only what a text states outright is taken from it.
import { createRequire } from "node:module";
import type { ParsedResult } from "chrono-node";
import { DateTime, Info } from "luxon";
import type { Clock, Day, Half } from "./parts.ts";

let chrono: typeof import("chrono-node/en") | undefined;

/** Chrono counts in the process's own zone, where no change of the clocks falls near noon. */
const noonOf = ({ year, month, day }: DateTime): Date => new Date(year, month - 1, day, 12);

/** The reading of the whole text, if there is one. */
function parse(text: string, today: DateTime): ParsedResult | undefined {
  if (!/[a-z]/.test(text)) return undefined;
  // Loaded on first use, since it takes 7 MiB and most realms never need it.
  chrono ??= createRequire(import.meta.url)("chrono-node/en") as NonNullable<typeof chrono>;
  const [result] = chrono.casual.parse(text, noonOf(today));
  return result?.text === text && !result.end ? result : undefined;
}

/** Such as `half an hour`, in milliseconds. */
export function readEnglishSpan(text: string, today: DateTime): number | undefined {
  const result = parse(`in ${text}`, today);
  if (!result?.tags().has("result/relativeDate")) return undefined;
  // `in 2 days at 8pm` is a day and a time.
  if ([...result.tags()].some((tag) => tag.startsWith("parser/"))) return undefined;
  const get = (unit: Parameters<typeof result.start.get>[0]): number => result.start.get(unit) ?? 0;
  const date = DateTime.utc(get("year"), get("month"), get("day"));
  const end = date.plus({ hours: get("hour"), minutes: get("minute"), seconds: get("second") });
  return end.diff(today.plus({ hours: 12 })).toMillis();
}

/** Chrono knows only the usual short forms, and people also write `tues` and `septem`. */
function spellOutNames(text: string): string {
  const names = [Info.months("long", { locale: "en" }), Info.weekdays("long", { locale: "en" })];
  const spellings = names.flat().map((name) => name.toLowerCase());
  return text.replace(
    /[a-z]{3,}/g,
    (word) => spellings.find((name) => name.startsWith(word)) ?? word,
  );
}

const HALVES: Record<string, Half> = { morning: "am", afternoon: "pm", evening: "night" };

/** Chrono would guess which number of `4/5` is the month, and which day of `next week` is meant. */
const isUnsafe = (text: string): boolean =>
  /\d\/\d|\b(last|past|weekend|weekday)\b|^(next|this) (week|month|year)/.test(text);

/** A day such as `friday jan 1` or `tomorrow night`, with its time if it has one. */
export function readEnglishDay(
  text: string,
  today: DateTime,
): (Day & { clock?: Clock }) | undefined {
  if (isUnsafe(text)) return undefined;
  const spelt = spellOutNames(text);
  // Chrono refuses 29 February unless the year that it assumes has one.
  const result = parse(spelt, today) ?? parse(spelt, today.set({ year: 2028, month: 3, day: 1 }));
  if (!result || result.start.isCertain("timezoneOffset")) return undefined;
  const stated = (unit: Parameters<typeof result.start.get>[0]): number | undefined =>
    result.start.isCertain(unit) ? (result.start.get(unit) ?? undefined) : undefined;
  const [year, month, day, weekday] = (["year", "month", "day", "weekday"] as const).map(stated);
  if ((month ?? year) !== undefined && day === undefined) return undefined;

  const tags = result.tags();
  const half = Object.entries(HALVES).find(([word]) => tags.has(`casualReference/${word}`))?.[1];
  const [hour, minute = 0, meridiem] = (["hour", "minute", "meridiem"] as const).map(stated);
  return {
    date: month && day ? { year, month, day } : undefined,
    // Chrono counts from Sunday as 0, and Luxon from Monday as 1.
    weekday: weekday === 0 ? 7 : weekday,
    isNext: /\bnext\b/.test(text),
    half: tags.has("casualReference/tonight") ? "tonight" : half,
    clock:
      hour === undefined
        ? undefined
        : { hour, minute, half: meridiem === undefined ? undefined : meridiem ? "pm" : "am" },
  };
}
