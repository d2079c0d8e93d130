import type { Content, ContentProblem, Item, Price } from "guildhall/sdk";
import { cutBy, isOnSale, matches, pricesOf } from "../../engine/index.ts";

function cheapestOf({ sales }: Content, item: Item): Price[] {
  const cuts = [...sales.values()].filter((sale) => isOnSale(sale, item));
  const percent = Math.max(0, ...cuts.map(({ percentOff }) => percentOff));
  return pricesOf(item).map((price) => ({ ...price, amount: cutBy(price.amount, percent) }));
}

/**
 * A consumable can be bought again and again, so using it must never pay back more than its
 * lowest price. By default that is the price under its deepest recurring sale.
 */
export function findRoundTrips(
  content: Content,
  lowestOf = (item: Item): Price[] => cheapestOf(content, item),
): ContentProblem[] {
  const consumables = [...content.items.values()].filter(({ consumable }) => consumable);
  return consumables.flatMap((item) => {
    const payouts = (content.payoutsOn.get("item_used") ?? []).filter(({ where }) =>
      matches(where, { item: item.id, slot: item.slot }),
    );
    return lowestOf(item).flatMap(({ currency, amount }) => {
      const back = payouts.reduce((sum, { pay }) => sum + (pay[currency] ?? 0), 0);
      const message = `it can be bought for ${amount} ${currency}, and using it pays ${back}`;
      return back > amount ? [{ path: ["items", item.id, "price"], message }] : [];
    });
  });
}
