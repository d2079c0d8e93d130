// What an item is worth, which tells a gift that is dressed as a trade from a fair one.
import { BALANCE_LIMIT, playerKey } from "guildhall/sdk";
import type { Content, Item, QueryContext } from "guildhall/sdk";
import { countOf, pricesOf, rangeOf } from "../../engine/index.ts";
import { RECENT_SALES } from "./limits.ts";
import { trades, tradesOf, type Gift, type Listing } from "./state.ts";

/** Of one, by the content: the market's `worth`, or else its lowest price in the shop or an offer. */
export function statedWorth({ market, offers }: Content, item: Item): number | undefined {
  if (!market) return undefined;
  const { currency, worth = {} } = market;
  if (Object.hasOwn(worth, item.id)) return worth[item.id];
  const prices = pricesOf(item).flatMap((each) => (each.currency === currency ? each.amount : []));
  for (const { cost, gives } of offers.values()) {
    const [paid, given] = [cost[currency], gives[item.id]];
    const isPlain = Object.keys(cost).length === 1 && Object.keys(gives).length === 1;
    if (isPlain && paid && given) prices.push(paid / rangeOf(given).max);
  }
  return prices.length > 0 ? Math.min(...prices) : undefined;
}

/** Of one: the stated worth, or else the median of its last sales, and never less than 1. */
async function worthOf(ctx: QueryContext, item: Item): Promise<number> {
  const stated = statedWorth(ctx.content, item);
  if (stated !== undefined) return stated;
  const { data } = await ctx.listPage(trades, tradesOf(item.id), { limit: RECENT_SALES });
  const prices = data
    .filter(({ currency }) => currency === ctx.content.market?.currency)
    .map(({ price, count }) => price / count)
    .sort((a, b) => a - b);
  return Math.max(1, prices[Math.floor(prices.length / 2)] ?? 0);
}

export const worthOfLot = (each: number, count: number): number =>
  Math.min(Math.floor(each * count), BALANCE_LIMIT);

/** Who gave whom more than they got, once the player has bought a listing. */
export async function giftIn(
  ctx: QueryContext,
  item: Item,
  { seller, count, currency, price }: Listing,
): Promise<Gift | undefined> {
  const [each, source] = [await worthOf(ctx, item), playerKey(seller)];
  const shortfall = worthOfLot(each, count) - price;
  if (shortfall > 0) {
    const kept = worthOfLot(each, countOf(await ctx.subject(source), item));
    return { source, target: ctx.self, currency, amount: shortfall, kept };
  }
  // Past sales excuse no price, since the same accounts could have made them.
  const amount = price - worthOfLot(statedWorth(ctx.content, item) ?? 0, count);
  if (amount <= 0) return undefined;
  return { source: ctx.self, target: source, currency, amount, kept: await ctx.balance(currency) };
}
