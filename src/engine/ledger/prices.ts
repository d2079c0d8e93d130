import { z } from "zod";
import { toInstant } from "../../common/calendar.ts";
import { timesAt } from "./storage/clock-correction.ts";
import type { Item } from "../content/definitions.ts";
import type { LedgerReads } from "./context.ts";
import { defineStored } from "./storage/documents.ts";
import { ok, Refusal, refuse, type Result } from "../../common/refusal.ts";
import { Instant } from "../../common/schemas.ts";

export const Price = z
  .object({
    currency: z.string(),
    amount: z.int(),
    was: z.int().optional().describe("For a sale's price: the amount before the discount."),
    until: Instant.optional().describe("For a sale's price: when it ends."),
  })
  .meta({ title: "Price" });
export type Price = z.output<typeof Price>;

const Sale = z.object({
  until: z.number(),
  /** By item. */
  prices: z.record(z.string(), z.object({ currency: z.string(), amount: z.int(), was: z.int() })),
});
export type Sale = z.output<typeof Sale>;

/** A realm has one sale at most, under this id. */
export const CURRENT_SALE = "current";
/** The latest sale stays under this id when it is over. */
export const LAST_SALE = "last";
export const sales = defineStored({
  kind: "sale",
  version: 1,
  schema: Sale,
  correctClock: timesAt({ instants: ["until"] }),
});

export const lastSaleOf = (ctx: LedgerReads): Promise<Sale | undefined> =>
  ctx.get(sales, LAST_SALE);

/** What the content asks for an item. Empty when it is not for sale. */
export const pricesOf = (item: Item): Price[] =>
  item.retired || item.default
    ? []
    : Object.entries(item.price).map(([currency, amount]) => ({ currency, amount }));

/** The stored sale's price comes first, in place of a higher one in its currency. */
export function pricesDuring(sale: Sale | undefined, item: Item, usual: Price[]): Price[] {
  const cut = sale?.prices[item.id];
  // A recurring sale may undercut it, and so may a change of content since it began.
  const isUndercut = usual.some((p) => p.currency === cut?.currency && p.amount <= cut.amount);
  if (!cut || usual.length === 0 || isUndercut) return usual;
  const others = usual.filter(({ currency }) => currency !== cut.currency);
  return [{ ...cut, until: toInstant(sale.until) }, ...others];
}

/**
 * A sale can change an item's default currency. A `maxPrice` with no currency must not then apply
 * to one that the buyer never saw.
 */
function wasMeantForAnother(item: Item, price: Price, cap: number, lastSale?: Sale): boolean {
  const [usual] = pricesOf(item);
  if (usual && usual.currency !== price.currency) return cap === usual.amount;
  const cut = lastSale?.prices[item.id];
  if (!cut || cut.currency === price.currency) return false;
  return cap === cut.amount || (cap > cut.amount && cap !== price.amount);
}

/** The price that a buyer pays: in the chosen currency, else the first, and never above a cap. */
export function quote(
  item: Item,
  prices: readonly Price[],
  offer: { currency?: string; maxPrice?: number },
  lastSale?: Sale,
): Result<Price> {
  if (prices.length === 0) return refuse("not_for_sale", { item: item.id, currency: "none" });
  const price = prices.find((each) => each.currency === (offer.currency ?? each.currency));
  if (!price) return refuse("not_for_sale", { item: item.id, currency: offer.currency ?? "none" });
  const { currency, maxPrice = Infinity } = offer;
  const isUnsure = currency === undefined && maxPrice !== Infinity;
  if (
    price.amount > maxPrice ||
    (isUnsure && wasMeantForAnother(item, price, maxPrice, lastSale))
  ) {
    return refuse("price_changed", {
      item: item.id,
      currency: price.currency,
      price: price.amount,
    });
  }
  return ok(price);
}

/** For the input of a command whose charge can change between the screen and the press. */
export const MaxPrice = z
  .int()
  .nonnegative()
  .optional()
  .describe("The charge as the player was shown it. A higher one gets `charge_changed`.");

/** Refuses a charge above what the player was shown. */
export function checkCharge({ currency, amount }: Price, maxPrice = Infinity): void {
  if (amount > maxPrice) throw new Refusal("charge_changed", { currency, price: amount });
}
