import type { Content } from "guildhall/sdk";
import { cutCost, isSame, saleRunOf, type Cost, type Offer } from "../../../engine/index.ts";
import { digestOf } from "./rotation.ts";

/** The cost under the largest running discount. */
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
  const cost = cutCost(content, offer.cost, sale?.percent ?? 0);
  return { cost, sale: isSame(cost, offer.cost) ? undefined : sale };
}

/** Stands for what an offer costs and gives, and is short enough for a button in chat. */
export const quoteOf = ({ gives, role, prize, name }: Offer, cost: Cost): string => {
  // A prize is whatever its name says.
  const more = [role, prize && name].filter(Boolean);
  return `q${digestOf([cost, gives, ...more]).slice(0, 10)}`;
};
