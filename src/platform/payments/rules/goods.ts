/** What a product gives. Its units are those of the currency, or days. */
export type Goods = { currency: string; amount: number } | { proDays: number };

const unitsOf = (goods: Goods): number => ("proDays" in goods ? goods.proDays : goods.amount);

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

/** One currency, item or plan of an order. */
export interface Part extends Delivery {
  /** The units that the whole price bought. */
  units: number;
}

/** No bundle can have this id. */
export const PRO_DAYS = "proDays";

export const partNameOf = (goods: Goods): string =>
  "proDays" in goods ? PRO_DAYS : goods.currency;

/** An order's parts, by id. A bundle has none until it is rolled. */
export function partsOf(
  order: Delivery & { goods: Goods; bundle?: object; parts?: Record<string, Part> },
): Record<string, Part> {
  const { goods, bundle, parts = {}, due, given } = order;
  return bundle ? parts : { [partNameOf(goods)]: { units: unitsOf(goods), due, given } };
}

/**
 * How many units to give, or below zero to take, now that `due` are paid for. A fall takes its own
 * size at most: what an earlier one could not take is for staff to judge, not for a repeat to seize.
 */
export function correction(before: Delivery, due: number, available: number): number {
  if (due >= before.given) return due - before.given;
  return 0 - Math.min(Math.max(before.due - due, 0), before.given - due, available);
}
