import type { Content } from "guildhall/sdk";
import { cutBy, saleRunOf, type Cost, type Offer } from "../../../engine/index.ts";
import { digestOf } from "./rotation.ts";

/** The cost under the largest running discount, which cuts its currencies and leaves its items. */
export function costOf(
  content: Content,
  offer: Offer,
  now: number,
): { cost: Cost; sale?: { percent: number; endsAt: number } } {
  const [sale] = [...content.sales.values()]
    .filter(({ offers }) => offers?.includes(offer.id))
    .map((each) => ({ percent: each.percentOff, ...saleRunOf(content, each, now) }))
    .filter(({ startsAt }) => startsAt <= now)
    .sort((a, b) => b.percent - a.percent);
  const parts = Object.entries(offer.cost).map(([id, amount]): [string, number] => [
    id,
    sale && content.currencies.has(id) ? cutBy(amount, sale.percent) : amount,
  ]);
  const isCut = parts.some(([id, amount]) => amount !== offer.cost[id]);
  return { cost: Object.fromEntries(parts), sale: isCut ? sale : undefined };
}

/** Stands for what an offer costs and gives, and is short enough for a button in chat. */
export const quoteOf = ({ gives }: Offer, cost: Cost): string =>
  `q${digestOf([cost, gives]).slice(0, 10)}`;
