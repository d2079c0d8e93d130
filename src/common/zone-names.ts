import { IANAZone } from "luxon";
import { nearest } from "./nearest.ts";
import { isSameText, plainText } from "./text.ts";

/** The zones that people mean by the commonest abbreviations, in summer or winter. */
const ABBREVIATIONS: readonly [RegExp, string[]][] = [
  [/^bst$/, ["Europe/London", "Asia/Dhaka"]],
  [/^ist$/, ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"]],
  [/^ir[sd]t$/, ["Asia/Tehran"]],
  [/^jst$/, ["Asia/Tokyo"]],
  [/^e[sd]?t$/, ["America/New_York"]],
  [/^c[sd]?t$/, ["America/Chicago", "Asia/Shanghai"]],
  [/^m[sd]?t$/, ["America/Denver", "America/Phoenix"]],
  [/^p[sd]?t$/, ["America/Los_Angeles"]],
  [/^a[sd]t$/, ["America/Halifax", "Asia/Riyadh"]],
  [/^ces?t$/, ["Europe/Berlin", "Europe/Paris"]],
  [/^ees?t$/, ["Europe/Athens"]],
  [/^ae[sd]?t$/, ["Australia/Sydney"]],
];

/** The runtime accepts many of these, but often not as people mean them: BST is Bangladesh. */
export const isZoneAbbreviation = (name: string): boolean => /^(?!gmt|uct)[a-z]{2}t$/i.test(name);

const allZones = (): string[] => ["UTC", ...Intl.supportedValuesOf("timeZone")];
const namesOf = (zone: string): string[] => [zone, zone.slice(zone.lastIndexOf("/") + 1)];

/** A zone in the spelling of the time zone database, given that or only its city. */
export function findZone(text: string): string | undefined {
  const known = allZones().find((zone) => namesOf(zone).some((name) => isSameText(name, text)));
  return known ?? (IANAZone.isValidZone(text) && !isZoneAbbreviation(text) ? text : undefined);
}

/** Up to three zones that may be meant by a text which names none. */
export function suggestZones(text: string): string[] {
  const meant = ABBREVIATIONS.find(([pattern]) => pattern.test(plainText(text)))?.[1];
  return meant ?? (isZoneAbbreviation(text) ? [] : nearest(text, allZones(), namesOf).slice(0, 3));
}
