import { distance } from "fastest-levenshtein";
import { branchOf, isZoneAbbreviation, suggestZones, type Content } from "../../engine/index.ts";

/** An item may name a slot that nobody declared, so a slip of one letter makes a new shelf. */
export function findStraySlots({ items, slots, sections }: Content): string[] {
  const declared = branchOf(sections, "slots");
  const filled = new Map<string, number>();
  for (const { slot } of items.values()) filled.set(slot, (filled.get(slot) ?? 0) + 1);
  const isLone = (slot: string): boolean => filled.get(slot) === 1 && !(slot in declared);
  const settled = [...slots.keys()].filter((slot) => !isLone(slot));
  return [...items.values()].flatMap(({ id, slot }) => {
    const near = isLone(slot) && settled.find((other) => distance(slot, other) === 1);
    const advice = `did you mean "${near}"? If not, declare it under slots`;
    return near ? `items.${id}.slot: nothing else is in "${slot}"; ${advice}` : [];
  });
}

/** An abbreviation still works, since realms already count their days by one. */
export function findVagueZone({ realm: { timeZone } }: Content): string[] {
  if (!isZoneAbbreviation(timeZone)) return [];
  const taken = new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  const meant = suggestZones(timeZone).join(" or ") || taken;
  return [`realm.timeZone: "${timeZone}" is taken as ${taken}; use a full name, such as ${meant}`];
}
