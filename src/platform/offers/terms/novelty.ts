import type { Bundle, Content, Item } from "guildhall/sdk";
import { itemIdOf, kindOfPart, partsWithin } from "../../../engine/index.ts";

/** Whether a bundle can come to anything for someone who has the items that `isOwned` names. */
export function canGiveAnything(
  content: Content,
  bundle: Bundle,
  isOwned: (item: Item) => boolean,
): boolean {
  const dropsOf = (part: string): Bundle[] =>
    content.loot.get(part)?.drops.map(({ gives }) => gives) ?? [];
  return partsWithin(bundle, dropsOf).some((part) => {
    const kind = kindOfPart(content, part);
    const item = kind === "item" ? content.items.get(itemIdOf(part)) : undefined;
    if (!item) return kind !== "loot";
    return item.consumable || !isOwned(item) || Object.keys(item.duplicate ?? {}).length > 0;
  });
}
