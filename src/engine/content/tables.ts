import { inEveryLocale, type Text } from "../../common/text.ts";

export const table = <T>(section: Record<string, T>): Map<string, T & { id: string }> =>
  new Map(Object.entries(section).map(([id, definition]) => [id, { id, ...definition }]));

export function groupBy<T>(values: Iterable<T>, keyOf: (value: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const value of values) {
    const key = keyOf(value);
    if (!groups.get(key)?.push(value)) groups.set(key, [value]);
  }
  return groups;
}

/** Kept, since `toLocaleString` builds one anew whenever the language changes. */
const NUMBERS = inEveryLocale((locale) => new Intl.NumberFormat(locale));

export const withGoal = (text: Text, goal = 1): Text =>
  inEveryLocale((locale) => text[locale].replaceAll("{goal}", NUMBERS[locale].format(goal)));

export const nameFromId = (id: string): Text =>
  inEveryLocale(() => id.charAt(0).toUpperCase() + id.slice(1).replaceAll("_", " "));
