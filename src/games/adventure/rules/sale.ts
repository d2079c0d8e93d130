import { ok, refuse, type Result } from "guildhall/rules";
import type { Rules } from "../settings.ts";
import type { Adventurer } from "../state.ts";
import { animalOf, changeZoo, discovered, priceOf } from "./adventurer.ts";

/** With neither an animal nor a rarity, it covers the whole zoo. */
export interface SaleRequest {
  animal?: string;
  rarity?: string;
  /** Of the one animal; left out, as many as can go. */
  count?: number;
  /** Keeps one of each kind. */
  duplicates?: boolean;
}

export interface Lot {
  animal: string;
  count: number;
  coins: number;
}

export const totalOf = (lots: readonly Lot[], what: "count" | "coins"): number =>
  lots.reduce((total, lot) => total + lot[what], 0);

/** All that an order could sell. The animal in the team always stays. */
export function lotsOf(rules: Rules, adventurer: Adventurer, order: SaleRequest): Lot[] {
  return discovered(rules, adventurer).flatMap((animal) => {
    const { rarity } = animalOf(rules, animal);
    if (animal !== (order.animal ?? animal) || rarity !== (order.rarity ?? rarity)) return [];
    const keepsOne = order.duplicates || adventurer.team.some((each) => each.animal === animal);
    const spare = (adventurer.zoo[animal]?.count ?? 0) - (keepsOne ? 1 : 0);
    const count = Math.min(spare, order.count ?? spare);
    return count > 0 ? { animal, count, coins: count * priceOf(rules, animal) } : [];
  });
}

export function sell(
  rules: Rules,
  before: Adventurer,
  order: SaleRequest,
): Result<{ adventurer: Adventurer; sold: Lot[] }> {
  const sold = lotsOf(rules, before, order);
  const spare = totalOf(sold, "count");
  const { animal, count = 1 } = order;
  if (animal !== undefined && spare < count) {
    if (!before.zoo[animal]?.count) return refuse("animal_not_held", { animal });
    if (spare > 0) return refuse("too_few_animals", { animal, spare });
    if (!order.duplicates) return refuse("animal_in_team", { animal });
  }
  if (spare === 0) return refuse("nothing_to_sell");
  const adventurer = sold.reduce(
    (rest, lot) => changeZoo(rest, lot.animal, { count: -lot.count }),
    before,
  );
  return ok({ adventurer, sold });
}
