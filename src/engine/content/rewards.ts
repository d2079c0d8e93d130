import { addBundles, ITEM, moneyIn, XP, type Bundle } from "./bundles.ts";
import type { ParsedContent } from "./schema.ts";

/** One bundle from a reward and the `items` and `xp` beside it, and the fixed money in that. */
export function rewardOf(
  { currencies, items: all }: ParsedContent,
  bundle: Bundle,
  { items = [], xp = 0 }: { items?: [id: string, count: number][]; xp?: number } = {},
): { gives: Bundle; reward: Record<string, number> } {
  const has = (id: string): boolean => Object.hasOwn(currencies, id);
  const more = items.map(([id, count]) => ({ [has(id) ? ITEM + id : id]: count }));
  const gives = addBundles(
    bundle,
    ...more,
    xp > 0 ? { [has("xp") || "xp" in all ? XP : "xp"]: xp } : {},
  );
  return { gives, reward: moneyIn({ has }, bundle) };
}
