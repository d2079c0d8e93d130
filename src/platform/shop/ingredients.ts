import type { Content, Item } from "guildhall/sdk";
import { isDefinedByStaff, matches, watchersOf } from "../../engine/index.ts";

const USED = "item_used";

const costPartsOf = new WeakMap<Content, Set<string>>();

function costParts(content: Content): Set<string> {
  const parts =
    costPartsOf.get(content) ??
    new Set(
      [...content.offers.values(), ...content.eventRules.values()].flatMap(({ cost }) =>
        Object.keys(cost),
      ),
    );
  costPartsOf.set(content, parts);
  return parts;
}

function hasUse(content: Content, { id, slot, gives }: Item): boolean {
  const listeners = [
    ...(content.payoutsOn.get(USED) ?? []),
    ...(content.statsOn.get(USED) ?? []),
    ...(content.followers.get(USED)?.quests ?? []).map(({ measure }) => measure),
    ...watchersOf(content, "event", USED).map(({ condition }) => condition),
  ];
  return (
    gives !== undefined ||
    listeners.some(({ where = {} }) => matches(where, { item: id, slot })) ||
    [...content.passes.values()].some(({ premium }) => premium === id)
  );
}

/**
 * A consumable that is only good for holding or for paying a cost, so that using it would throw it
 * away. Whatever staff make is held in numbers, a keepsake or a required key too.
 */
export const isIngredient = (content: Content, item: Item): boolean =>
  item.consumable &&
  (costParts(content).has(item.id) || isDefinedByStaff(content, `items.${item.id}`)) &&
  !hasUse(content, item);
