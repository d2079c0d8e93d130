// A bundle maps ids to amounts. Every cost and every reward in the content is one.
import { z } from "zod";
import { Amount, BALANCE_LIMIT, ContentId } from "./parts.ts";

const Count = z.int().positive().max(BALANCE_LIMIT);
const Range = z
  .strictObject({ min: Amount, max: Count })
  .refine(({ min, max }) => min <= max, "min is above max");

const HINT = "give each currency or item with its amount, as in { gems: 5 }";
const AMOUNT_HINT = "expected a whole number, or a range such as { min: 2, max: 5 }";

/** Currencies, items, `xp` and loot tables. An amount may be a range. */
export const Bundle = z.record(ContentId, z.union([Count, Range], AMOUNT_HINT), HINT);
export type Bundle = Readonly<z.output<typeof Bundle>>;

/** A bundle that may also hold zeros, as rewards always could. */
export const Reward = z.record(ContentId, z.union([Amount, Range]), HINT);

/** Currencies and items, in fixed amounts. */
export const Cost = z.record(ContentId, Count, HINT);
export type Cost = Readonly<z.output<typeof Cost>>;

/** Before an item's id, it means the item even where a currency has the same id. */
export const ITEM = "item:";

/** It means experience even where a currency or an item is called `xp`. */
export const XP = "xp:";

export type PartKind = "currency" | "item" | "xp" | "loot";

interface Tables {
  readonly currencies: { has(id: string): boolean };
  readonly items: { has(id: string): boolean };
  readonly loot: { has(id: string): boolean };
}

/** What an id in a bundle stands for. Where two things share an id, the earlier kind here wins. */
export function kindOfPart({ currencies, items, loot }: Tables, id: string): PartKind | undefined {
  if (currencies.has(id)) return "currency";
  if (items.has(itemIdOf(id))) return "item";
  if (id === "xp" || id === XP) return "xp";
  return loot.has(id) ? "loot" : undefined;
}

export const itemIdOf = (part: string): string =>
  part.startsWith(ITEM) ? part.slice(ITEM.length) : part;

export const rangeOf = (amount: Bundle[string]): { min: number; max: number } =>
  typeof amount === "number" ? { min: amount, max: amount } : amount;

export function addBundles(...bundles: Bundle[]): Bundle {
  const sum: Record<string, Bundle[string]> = {};
  for (const [id, amount] of bundles.flatMap((bundle) => Object.entries(bundle))) {
    const [a, b] = [rangeOf(sum[id] ?? 0), rangeOf(amount)];
    const [min, max] = [a.min + b.min, a.max + b.max];
    sum[id] = min === max ? min : { min, max };
  }
  return sum;
}

/** Rounded down. The cap is one above the balance limit: a safe integer, which the ledger refuses. */
export function scaleBundle(bundle: Bundle, factor: number): Bundle {
  const scale = (each: number): number => Math.min(Math.floor(each * factor), BALANCE_LIMIT + 1);
  return Object.fromEntries(
    Object.entries(bundle).map(([id, amount]) => [
      id,
      typeof amount === "number"
        ? scale(amount)
        : { min: scale(amount.min), max: scale(amount.max) },
    ]),
  );
}

/** The fixed amounts of currency in a bundle. */
export const moneyIn = (currencies: Tables["currencies"], bundle: Bundle): Record<string, number> =>
  Object.fromEntries(
    Object.entries(bundle).flatMap(([id, amount]) =>
      currencies.has(id) && typeof amount === "number" ? [[id, amount]] : [],
    ),
  );

/** A bundle's parts, the parts of the bundles that `open` finds in those, and so on, each once. */
export function partsWithin(bundle: Bundle, open: (part: string) => Bundle[]): string[] {
  const parts = new Set(Object.keys(bundle));
  // A set's iterator also visits what is added on the way.
  for (const part of parts) {
    for (const inner of open(part).flatMap((each) => Object.keys(each))) parts.add(inner);
  }
  return [...parts];
}
