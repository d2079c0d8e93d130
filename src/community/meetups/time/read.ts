// Reads a time as people type it. It never guesses: a text that can mean several gives them all.
import { DAY, ok, refuse, type Locale, type Result } from "guildhall/sdk";
import { DateTime, type Zone } from "luxon";
import { plainText } from "../../../engine/index.ts";
import { readDays } from "./days.ts";
import { readEnglishDay, readEnglishSpan } from "./english.ts";
import { datesOf, hoursOf, type Clock, type Day } from "./parts.ts";
import { PERSIAN_HALF, PERSIAN_UNITS, persianHalf } from "./persian.ts";
import { looksLikeZone, readHomeZone, readZone } from "./zones.ts";

const HORIZON_DAYS = 366;

const CLOCK = String.raw`(?<hour>\d\d?)(?::(?<minute>[0-5]\d))? ?(?<half>am|pm|${PERSIAN_HALF})?`;
const CLOCK_LAST = new RegExp(`^(?:(?<day>.+) )??${CLOCK}$`);
const CLOCK_FIRST = new RegExp(`^${CLOCK} (?<day>.+)$`);

export interface Reading {
  /** The instants that it can mean, the soonest first. There is at least one. */
  instants: [number, ...number[]];
  zone: Zone;
}

const withoutFromNow = (text: string): string =>
  text.replace(/^in | (from now|دیگر|دیگه|بعد)$/g, "");

/** Numbers with their units, such as `2h 30m` or `1.5 days`, in milliseconds. */
function readSpan(text: string, today: DateTime): number | undefined {
  const bare = withoutFromNow(text)
    .replace(/^(an?|یک) /, "1 ")
    .replace(/^نیم ?/, "0.5 ");
  const part = /(\d{1,4}(?:\.\d)?) ?(\p{L}+)(?: and | و | |)/gu;
  if (bare === "" || bare.replace(part, "") !== "") return undefined;
  let span = 0;
  for (const [, count, word = ""] of bare.matchAll(part)) {
    const unit = PERSIAN_UNITS.get(word) ?? readEnglishSpan(`1 ${word}`, today);
    // Months differ in length, and `8 mon` is a time on Monday.
    if (unit === undefined || unit > 7 * DAY) return undefined;
    span += Number(count) * unit;
  }
  return Math.round(span);
}

/** A Discord timestamp, or ISO 8601 with its offset. */
function readExact(text: string): number | undefined {
  const seconds = /^<t:(\d{1,11})(:\w)?>$/.exec(text)?.[1];
  if (seconds) return Number(seconds) * 1000;
  if (!/^\d{4}-.+t.+(z|[+-]\d\d:\d\d)$/.test(text)) return undefined;
  const exact = DateTime.fromISO(text.toUpperCase());
  return exact.isValid ? exact.toMillis() : undefined;
}

function clockOf({ hour = "", minute, half, day = "" }: Record<string, string>): Clock {
  return {
    hour: Number(hour),
    minute: Number(minute ?? 0),
    half: half === undefined || half === "am" || half === "pm" ? half : persianHalf(half),
    isExact: hour.startsWith("0") || (minute !== undefined && /^\d{4}-/.test(day)),
  };
}

/** The ways to part a text into a day and a time, the likeliest first. */
function* partings(text: string, today: DateTime): Generator<{ days: Day[]; clock: Clock }> {
  const bare = text
    .replace(/(?<=^\d{4}-\d\d-\d\d)t/, " ")
    .replace(/(^| )(at|on|ساعت)(?= )|[,،]/g, " ")
    .replace(/\b([ap])\.m\.?/, "$1m")
    .replace(/\bnoon\b/, "12pm")
    .replace(/\bmidnight\b/, "12 شب")
    .replace(/ +/g, " ")
    .trim();
  for (const pattern of [CLOCK_LAST, CLOCK_FIRST]) {
    const parts = pattern.exec(bare)?.groups;
    if (parts) yield { days: readDays(parts.day ?? "", today), clock: clockOf(parts) };
  }
  const whole = readEnglishDay(text, today);
  if (whole?.clock) yield { days: [whole], clock: whole.clock };
}

/** None for a time that the clocks skip, and two for one that they repeat. */
function instantsAt(wall: DateTime, zone: Zone): number[] {
  const local = wall.setZone(zone, { keepLocalTime: true });
  if (local.hour !== wall.hour || local.minute !== wall.minute) return [];
  return local.getPossibleOffsets().map((each) => each.toMillis());
}

function readCalendar(
  text: string,
  today: DateTime,
  now: number,
  zone: Zone,
): Result<number[]> | undefined {
  const isAhead = (wall: DateTime): boolean =>
    wall.setZone(zone, { keepLocalTime: true }).toMillis() > now;
  for (const { days, clock } of partings(text, today)) {
    const walls: DateTime[] = [];
    for (const day of days) {
      for (const dates of datesOf(day, today)) {
        for (const hours of hoursOf(clock, day)) {
          const wallOn = (date: DateTime): DateTime => date.plus({ hours, minutes: clock.minute });
          const date = dates.find((each) => isAhead(wallOn(each))) ?? dates[0] ?? today;
          if ((day.weekday ?? date.weekday) !== date.weekday) return refuse("invalid_time_weekday");
          walls.push(wallOn(date));
        }
      }
    }
    if (walls.length === 0) continue;
    const instants = walls.flatMap((wall) => instantsAt(wall, zone));
    return instants.length > 0 ? ok(instants) : refuse("invalid_time_skipped", { zone: zone.name });
  }
  return undefined;
}

function readInstants(text: string, now: number, zone: Zone): Result<number[]> | undefined {
  const { year, month, day } = DateTime.fromMillis(now, { zone });
  const today = DateTime.utc(year, month, day);
  const after = (span: number | undefined): Result<number[]> | undefined =>
    span === undefined ? undefined : ok([now + span]);
  const exact = readExact(text);
  if (exact !== undefined) return ok([exact]);
  return (
    after(readSpan(text, today)) ??
    readCalendar(text, today, now, zone) ??
    after(readEnglishSpan(withoutFromNow(text), today))
  );
}

/** `home` is the zone of a time that names none. */
export function readTime(typed: string, now: number, home: string): Result<Reading> {
  const words = plainText(typed).split(" ");
  const last = words.at(-1) ?? "";
  const named = words.length > 1 && looksLikeZone(last) ? words.pop() : undefined;
  const zone = named === undefined ? readHomeZone(home) : readZone(named);
  if (!zone) return refuse("invalid_zone", { text: (named ?? home).toUpperCase().slice(0, 60) });

  const read = readInstants(words.join(" "), now, zone);
  if (!read) return refuse("invalid_time", { text: [...typed].slice(0, 60).join("") });
  if (!read.ok) return read;

  const ahead = [...new Set(read.value)].filter((at) => at > now).sort((a, b) => a - b);
  if (ahead.length === 0) return refuse("invalid_time_past", { zone: zone.name });
  const [first, ...others] = ahead.filter((at) => at <= now + HORIZON_DAYS * DAY);
  if (first === undefined) return refuse("invalid_time_far");
  return ok({ instants: [first, ...others], zone });
}

/** With its zone, for where a time cannot be shown in each reader's own. */
export const sayTime = (at: number, zone: Zone, locale: Locale): string =>
  DateTime.fromMillis(at, { zone, locale }).toLocaleString({
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
