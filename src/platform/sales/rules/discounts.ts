import { between, type Random } from "guildhall/rules";
import type { Price } from "guildhall/sdk";
import type { Sale } from "../../../engine/index.ts";

export interface Terms {
  percentOff: { least: number; most: number };
  currency: string;
  worth: Readonly<Record<string, number>>;
}

/** What an item would cost in the sale's currency, if it can be told. */
function baseOf(usual: readonly Price[], { currency, worth }: Terms): number | undefined {
  const own = usual.find((price) => price.currency === currency);
  if (own) return own.amount;
  const other = usual.find((price) => price.currency in worth);
  return other && other.amount * (worth[other.currency] as number);
}

/** The discount rounds down, so nothing becomes free. An item too cheap for one is left out. */
export function drawPrices(
  stock: readonly { id: string; usual: readonly Price[] }[],
  terms: Terms,
  random: Random,
): Sale["prices"] {
  const prices: Sale["prices"] = {};
  for (const { id, usual } of stock) {
    const was = baseOf(usual, terms);
    if (was === undefined || !Number.isSafeInteger(was)) continue;
    const percent = between(random, terms.percentOff.least, terms.percentOff.most);
    const discount = Number((BigInt(was) * BigInt(percent)) / 100n);
    if (discount > 0) prices[id] = { currency: terms.currency, amount: was - discount, was };
  }
  return prices;
}

/** 0 for a price that is not cut. */
export const percentOff = ({ amount, was }: Pick<Price, "amount" | "was">): number =>
  was ? Math.round((100 * (was - amount)) / was) : 0;

export const deepestCut = (prices: Sale["prices"]): number =>
  Object.values(prices).reduce((deepest, price) => Math.max(deepest, percentOff(price)), 0);
