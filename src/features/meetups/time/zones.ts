import { FixedOffsetZone, IANAZone, type Zone } from "luxon";

/** People write EST all year round, and mean the clocks of New York. */
const SHORT_NAMES: readonly [RegExp, string][] = [
  [/^e[sd]?t$/, "America/New_York"],
  [/^p[sd]?t$/, "America/Los_Angeles"],
  [/^ces?t$/, "Europe/Berlin"],
  [/^jst$/, "Asia/Tokyo"],
  [/^(irst|تهران)$/, "Asia/Tehran"],
];

/** Whether a last word is meant as a zone. Those such as CST and IST each name several. */
export const looksLikeZone = (word: string): boolean =>
  /^([a-z_]+(\/[a-z_+\d-]+)+|(utc|gmt).*|[a-z]{1,2}[sd]t)$/.test(word) ||
  SHORT_NAMES.some(([name]) => name.test(word));

export function readZone(name: string): Zone | undefined {
  const word = name.toLowerCase();
  const offset = /^(?:utc|gmt)(?:([+-])(0?\d|1[0-4])(?::?([0-5]\d))?)?$/.exec(word);
  if (offset) {
    const [, sign, hours = 0, minutes = 0] = offset;
    return FixedOffsetZone.instance((sign === "-" ? -1 : 1) * (+hours * 60 + +minutes));
  }
  const full = SHORT_NAMES.find(([short]) => short.test(word))?.[1] ?? word;
  if (!full.includes("/") || !IANAZone.isValidZone(full)) return undefined;
  return IANAZone.create(
    new Intl.DateTimeFormat("en", { timeZone: full }).resolvedOptions().timeZone,
  );
}
