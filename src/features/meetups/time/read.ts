// Reads a time as people type it. It never guesses: a text that can mean several gives them all.
import { DateTime, type Zone } from "luxon";
import {
  DAY,
  fold,
  HOUR,
  MINUTE,
  ok,
  refuse,
  type Locale,
  type Result,
} from "../../../engine/index.ts";
import { readDays } from "./days.ts";
import { looksLikeZone, readHomeZone, readZone } from "./zones.ts";

const HORIZON_DAYS = 366;

const UNITS: readonly [RegExp, number][] = [
  [/^(m|mins?|minutes?|دقیقه)$/, MINUTE],
  [/^(h|hrs?|hours?|ساعت)$/, HOUR],
  [/^(d|days?|روز)$/, DAY],
  [/^(w|weeks?|هفته)$/, 7 * DAY],
];

const CLOCK = String.raw`(?<hour>\d\d?)(?::(?<minute>[0-5]\d))? ?(?<half>am|pm|صبح|ظهر|بعد ?از ?ظهر|عصر|شب)?`;
const CLOCK_LAST = new RegExp(`^(?:(?<day>.+) )??${CLOCK}$`);
const CLOCK_FIRST = new RegExp(`^${CLOCK} (?<day>.+)$`);

export interface Reading {
  /** The instants that it can mean, the soonest first. There is at least one. */
  instants: [number, ...number[]];
  zone: Zone;
}

/** Such as `in 2h 30m`, in milliseconds. */
function readSpan(text: string): number | undefined {
  const bare = text.replace(/^in | (from now|دیگر|دیگه|بعد)$/g, "").replace(/^(an?|یک) /, "1 ");
  const part = /(\d{1,4}(?:\.\d)?) ?(\p{L}+)(?: and | و | |)/gu;
  if (bare === "" || bare.replace(part, "") !== "") return undefined;
  let span = 0;
  for (const [, count, word = ""] of bare.matchAll(part)) {
    span += Number(count) * (UNITS.find(([unit]) => unit.test(word))?.[1] ?? NaN);
  }
  return Number.isNaN(span) ? undefined : Math.round(span);
}

/** A Discord timestamp, or ISO 8601 with its offset. */
function readExact(text: string): number | undefined {
  const seconds = /^<t:(\d{1,11})(:\w)?>$/.exec(text)?.[1];
  if (seconds) return Number(seconds) * 1000;
  if (!/^\d{4}-.+t.+(z|[+-]\d\d:\d\d)$/.test(text)) return undefined;
  const exact = DateTime.fromISO(text.toUpperCase());
  return exact.isValid ? exact.toMillis() : undefined;
}

function hoursOf({ hour: digits = "", minute, half, day = "" }: Record<string, string>): number[] {
  const hour = Number(digits);
  const evening = half === "شب" || (!half && /^(tonight|امشب)$/.test(day));
  if (hour > 23 || (hour > 12 && /^(am|صبح)$/.test(half ?? ""))) return [];
  if (hour > 12) return [hour];
  // The small hours of a night belong to the next date.
  if (evening) return [hour % 12 < 5 ? 24 + (hour % 12) : hour + 12];
  if (half) return [(hour % 12) + (/^(am|صبح)$/.test(half) ? 0 : 12)];
  const onLongClock = digits.startsWith("0") || (minute && /^\d{4}-/.test(day));
  return onLongClock ? [hour] : [hour % 12, (hour % 12) + 12];
}

/** None for a time that the clocks skip, and two for one that they repeat. */
function instantsAt(wall: DateTime, zone: Zone): number[] {
  const local = wall.setZone(zone, { keepLocalTime: true });
  if (local.hour !== wall.hour || local.minute !== wall.minute) return [];
  return local.getPossibleOffsets().map((each) => each.toMillis());
}

function readCalendar(typed: string, now: number, zone: Zone): Result<number[]> | undefined {
  const text = typed
    .replace(/(?<=^\d{4}-\d\d-\d\d)t/, " ")
    .replace(/(^| )(at|on|ساعت)(?= )|[,،]/g, " ")
    .replace(/\b([ap])\.m\.?/, "$1m")
    .replace(/\bnoon\b/, "12pm")
    .replace(/\bmidnight\b/, "12 شب")
    .replace(/ +/g, " ")
    .trim();
  const { year, month, day } = DateTime.fromMillis(now, { zone });
  for (const pattern of [CLOCK_LAST, CLOCK_FIRST]) {
    const parts = pattern.exec(text)?.groups;
    if (!parts) continue;
    const readings = readDays(parts.day ?? "", DateTime.utc(year, month, day))
      .filter((dates) => dates.length > 0)
      .flatMap((dates) =>
        hoursOf(parts).map((hours) =>
          dates.map((date) => date.plus({ hours, minutes: Number(parts.minute ?? 0) })),
        ),
      );
    if (readings.length === 0) continue;
    const isAhead = (wall: DateTime): boolean =>
      wall.setZone(zone, { keepLocalTime: true }).toMillis() > now;
    const instants = readings.flatMap((walls) =>
      instantsAt(walls.find(isAhead) ?? (walls[0] as DateTime), zone),
    );
    return instants.length > 0 ? ok(instants) : refuse("invalid_time_skipped", { zone: zone.name });
  }
  return undefined;
}

/** `home` is the zone of a time that names none. */
export function readTime(typed: string, now: number, home: string): Result<Reading> {
  const words = fold(typed).split(" ");
  const last = words.at(-1) ?? "";
  const named = words.length > 1 && looksLikeZone(last) ? words.pop() : undefined;
  const zone = named === undefined ? readHomeZone(home) : readZone(named);
  if (!zone) return refuse("invalid_zone", { text: (named ?? home).toUpperCase().slice(0, 60) });

  const text = words.join(" ");
  const span = readSpan(text);
  const exact = span === undefined ? readExact(text) : now + span;
  const read = exact === undefined ? readCalendar(text, now, zone) : ok([exact]);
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
