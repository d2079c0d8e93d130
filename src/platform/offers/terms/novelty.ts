import type { Bundle, Content, Item } from "guildhall/sdk";
import { itemIdOf, kindOfPart } from "../../../engine/index.ts";

/** Whether a bundle can come to anything for someone who has the items that `isOwned` names. */
export function canGiveAnything(
  content: Content,
  bundle: Bundle,
  isOwned: (item: Item) => boolean,
): boolean {
  return Object.keys(bundle).some((part) => {
    const kind = kindOfPart(content, part);
    if (kind === "loot") {
      const { drops = [] } = content.loot.get(part) ?? {};
      return drops.some(({ gives }) => canGiveAnything(content, gives, isOwned));
    }
    const item = kind === "item" ? content.items.get(itemIdOf(part)) : undefined;
    return (
      !item || item.consumable || !isOwned(item) || Object.keys(item.duplicate ?? {}).length > 0
    );
  });
}
