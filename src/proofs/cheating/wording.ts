import type { Bound, Cheating } from "./bounds.ts";

const NUMBERS = new Intl.NumberFormat("en");
const LISTS = new Intl.ListFormat("en-GB");

const sayLimit = (limit: number | null): string =>
  limit === null ? "no limit" : NUMBERS.format(limit);

export function sayCheating({ reports, earnings, endless, passable }: Cheating): string[] {
  const bounds: [string, Bound][] = [
    ...Object.entries(reports).map(([type, bound]): [string, Bound] => [`${type} reports`, bound]),
    ...Object.entries(earnings),
  ];
  const width = Math.max(...bounds.map(([name]) => name.length));
  const lines = bounds.map(([name, { most, average }]) => {
    const limit = most === null ? "unbounded" : `at most ${sayLimit(most)}`;
    return `  ${name.padEnd(width)}  ${limit}; on an average day ${sayLimit(average)}`;
  });
  const takesLuck = bounds.every(([, { average }]) => average !== null);
  const when = takesLuck ? "With enough luck, this" : "This";
  return [
    "A cheater, with one account and nothing saved up, could earn in a day:",
    ...lines,
    ...(endless.length > 0 ? [`${when} can be repeated without end: ${endless.join(", ")}.`] : []),
    ...(passable.length > 0
      ? [
          `Players can pass on ${LISTS.format(passable)}, so many accounts could pool their earnings.`,
        ]
      : []),
    "Not counted: savings, gifts, codes, purchases with real money, and what a feature's code pays.",
  ];
}
