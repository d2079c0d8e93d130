/** What a product gives. Its units are those of the currency, or days. */
export type Goods = { currency: string; amount: number } | { proDays: number };

export const unitsOf = (goods: Goods): number =>
  "proDays" in goods ? goods.proDays : goods.amount;

/** The units that stay paid for once part of the price went back. What is taken rounds down. */
export function paidFor(units: number, price: number, returned: number): number {
  const taken = (BigInt(units) * BigInt(Math.min(returned, price))) / BigInt(price);
  return units - Number(taken);
}

export interface Delivery {
  /** The units that the buyer's money still covers. */
  due: number;
  /** The units that the order gave, less those that it took back. */
  given: number;
}

/**
 * How many units to give, or below zero to take, now that `due` are paid for. A fall takes its own
 * size at most: what an earlier one could not take is for staff to judge, not for a repeat to seize.
 */
export function correction(before: Delivery, due: number, available: number): number {
  if (due >= before.given) return due - before.given;
  return 0 - Math.min(Math.max(before.due - due, 0), before.given - due, available);
}
