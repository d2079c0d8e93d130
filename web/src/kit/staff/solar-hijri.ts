// Converts between Solar Hijri dates and ISO dates. Intl decides on which day each year begins.

export interface SolarDate {
  year: number;
  month: number;
  day: number;
}

const DAY_MS = 86_400_000;

export function toSolar(isoDate: string): SolarDate {
  const format = new Intl.DateTimeFormat("en-u-ca-persian", { timeZone: "UTC" });
  const parts = format.formatToParts(new Date(isoDate));
  const read = (type: string): number => Number(parts.find((part) => part.type === type)?.value);
  return { year: read("year"), month: read("month"), day: read("day") };
}

/** The first of April always falls in the year's first month. */
function newYearOf(year: number): number {
  const april = `${year + 621}-04-01`;
  return Date.parse(april) - (toSolar(april).day - 1) * DAY_MS;
}

/** Six months have 31 days and five have 30. The last has what is left of the year. */
const startOf = (year: number, month: number): number =>
  month > 12
    ? newYearOf(year + 1)
    : newYearOf(year) + (30 * (month - 1) + Math.min(month - 1, 6)) * DAY_MS;

export const daysIn = ({ year, month }: SolarDate): number =>
  (startOf(year, month + 1) - startOf(year, month)) / DAY_MS;

/** A day past the month's end is taken for its last. */
export function fromSolar(date: SolarDate): string {
  const day = Math.min(date.day, daysIn(date));
  return new Date(startOf(date.year, date.month) + (day - 1) * DAY_MS).toISOString().slice(0, 10);
}
