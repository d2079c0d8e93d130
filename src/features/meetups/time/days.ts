import { DateTime } from "luxon";

const WEEKDAYS = [
  /^(mon(day)?|دو ?شنبه)$/,
  /^(tue(s|sday)?|سه ?شنبه)$/,
  /^(wed(nesday)?|چهار ?شنبه)$/,
  /^(thu(rs?|rsday)?|پنج ?شنبه)$/,
  /^(fri(day)?|جمعه)$/,
  /^(sat(urday)?|شنبه)$/,
  /^(sun(day)?|یک ?شنبه)$/,
];
const DAYS_AHEAD = [/^(today|tonight|امروز|امشب)$/, /^(tomorrow|فردا)$/, /^پس ?فردا$/];
const MONTHS =
  "january february march april may june july august september october november december".split(
    " ",
  );
/** A smaller year is Solar Hijri. */
const FIRST_GREGORIAN_YEAR = 1700;

const solar = new Intl.DateTimeFormat("en-u-ca-persian", { timeZone: "UTC" });

function fromSolar(year: number, month: number, day: number): DateTime | undefined {
  // The year starts within a day or two of 21 March, and its first six months have 31 days.
  const days = (month - 1) * 30 + Math.min(month - 1, 6) + day - 1;
  const guess = DateTime.utc(year + 621, 3, 21).plus({ days });
  return [-2, -1, 0, 1]
    .map((slip) => guess.plus({ days: slip }))
    .find((date) => solar.format(date.toJSDate()).startsWith(`${month}/${day}/${year}`));
}

/**
 * Each way to read a date, as the days that it could fall on, the soonest first: "friday" is one
 * reading with this Friday and the next, and "4/5" is two. Days are midnights in UTC.
 */
export function readDays(text: string, today: DateTime): DateTime[][] {
  const after = (...counts: number[]): DateTime[] => counts.map((days) => today.plus({ days }));
  const dated = (month: number, day: number, year?: string): DateTime[] =>
    (year ? [Number(year)] : [today.year, today.year + 1])
      .map((each) => DateTime.utc(each, month, day))
      .filter(({ isValid }) => isValid);

  if (text === "") return [after(0, 1)];
  const ahead = DAYS_AHEAD.findIndex((words) => words.test(text));
  if (ahead >= 0) return [after(ahead)];

  const weekday = WEEKDAYS.findIndex((name) => name.test(text.replace(/^(next|this) /, ""))) + 1;
  if (weekday > 0) {
    const days = (weekday - today.weekday + 7) % 7;
    if (!text.startsWith("next")) return [after(days, days + 7)];
    // Early in the week, people disagree on which Friday is the next.
    return weekday > today.weekday ? [after(days), after(days + 7)] : [after(days || 7)];
  }

  const yearFirst = /^(\d{4})[-/](\d\d?)[-/](\d\d?)$/.exec(text);
  if (yearFirst) {
    const [year = 0, month = 0, day = 0] = yearFirst.slice(1).map(Number);
    if (year >= FIRST_GREGORIAN_YEAR) return [dated(month, day, String(year))];
    const date = fromSolar(year, month, day);
    return date ? [[date]] : [];
  }

  const [, first, second, year] = /^(\d\d?)[/.](\d\d?)(?:[/.](\d{4}))?$/.exec(text) ?? [];
  if (first) {
    return [dated(Number(second), Number(first), year), dated(Number(first), Number(second), year)];
  }

  const plain = text.replace(/(?<=\d)(st|nd|rd|th)\b( of)?/, "");
  const dayFirst = plain.replace(/^([a-z]+) (\d\d?)\b/, "$2 $1");
  const [, day, name = "", inYear] = /^(\d\d?) ([a-z]{3,})(?: (\d{4}))?$/.exec(dayFirst) ?? [];
  const month = MONTHS.findIndex((each) => each.startsWith(name)) + 1;
  return day && month > 0 ? [dated(month, Number(day), inYear)] : [];
}
