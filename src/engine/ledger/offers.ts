// The rules of an offer that the proofs need as well as the command that sells it.
import { kindOfPart, type Cost } from "../content/bundles.ts";
import type { Definitions, Item } from "../content/definitions.ts";
import type { Offer } from "../content/economy-index.ts";
import { cutBy } from "./recurring-sales.ts";

/** A sale cuts the currencies in a cost, and leaves its items. */
export const cutCost = ({ currencies }: Definitions, cost: Cost, percent: number): Cost =>
  Object.fromEntries(
    Object.entries(cost).map(([id, each]) => [
      id,
      currencies.has(id) ? cutBy(each, percent) : each,
    ]),
  );

/** An offer of one kind of item for one currency is a purchase, and emits `item_bought` too. */
export function purchaseIn(
  content: Definitions,
  { cost, gives, prize }: Offer,
): { item: Item; currency: string } | undefined {
  const [currency = "", ...alsoPaid] = Object.keys(cost);
  const [part = "", ...alsoGiven] = Object.keys(gives);
  const item = kindOfPart(content, part) === "item" ? content.items.get(part) : undefined;
  const isPlain = alsoPaid.length + alsoGiven.length === 0 && content.currencies.has(currency);
  return item && isPlain && !prize ? { item, currency } : undefined;
}
