import { distance } from "fastest-levenshtein";
import { branchOf, type Content } from "../engine/index.ts";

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
