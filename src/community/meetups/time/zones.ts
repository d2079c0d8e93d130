import { FixedOffsetZone, IANAZone, type Zone } from "luxon";

/** People write EST all year round, and mean the clocks of New York. */
const SHORT_NAMES: readonly [RegExp, string][] = [
  [/^e[sd]?t$/, "America/New_York"],
  [/^p[sd]?t$/, "America/Los_Angeles"],
  [/^ces?t$/, "Europe/Berlin"],
  [/^jst$/, "Asia/Tokyo"],
  [/^(irst|تهران|ایران)$/, "Asia/Tehran"],
];

/** Any name that the zone database knows, with a slash or, like Japan and Iran, without. */
function databaseZone(name: string): Zone | undefined {
  if (!IANAZone.isValidZone(name)) return undefined;
  return IANAZone.create(
    new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone,
  );
}

/** The database also takes CST and IST, each for one of the zones that it may mean. */
const isSpeltOut = (word: string): boolean => /^[a-z][\w/+-]{3,}$/.test(word);

/** Whether a last word is meant as a zone. Those such as CST and IST each name several. */
export const looksLikeZone = (word: string): boolean =>
  /^([a-z_]+(\/[a-z_+\d-]+)+|(utc|gmt).*|[a-z]{1,2}[sd]t)$/.test(word) ||
  SHORT_NAMES.some(([name]) => name.test(word)) ||
  (isSpeltOut(word) && IANAZone.isValidZone(word));

/** A zone as a person types it. */
export function readZone(name: string): Zone | undefined {
  const word = name.toLowerCase();
  const offset = /^(?:utc|gmt)(?:([+-])(0?\d|1[0-4])(?::?([0-5]\d))?)?$/.exec(word);
  if (offset) {
    const [, sign, hours = 0, minutes = 0] = offset;
    return FixedOffsetZone.instance((sign === "-" ? -1 : 1) * (+hours * 60 + +minutes));
  }
  const full = SHORT_NAMES.find(([short]) => short.test(word))?.[1] ?? word;
  return isSpeltOut(full.toLowerCase()) ? databaseZone(full) : undefined;
}

/** A realm's or a browser's zone, which is the database's name for it however short. */
export const readHomeZone = (name: string): Zone | undefined =>
  databaseZone(name) ?? readZone(name);
