import { DateTime } from "luxon";
import { toInstant } from "../../common/calendar.ts";
import type { Definitions, Item } from "../content/definitions.ts";
import type { RecurringSale } from "../content/live-ops-index.ts";
import { WEEKDAYS } from "../../common/periods.ts";
import type { Price } from "./prices.ts";

export interface SaleRun {
  readonly startsAt: number;
  readonly endsAt: number;
}

/** Whole days of its length follow the wall clock, so a weekend ends at midnight all year. */
function runAfter(sale: RecurringSale, local: DateTime, turns: number): SaleRun {
  const { every, weekday, day = 1, at, hours } = sale;
  const [hour, minute] = at.split(":").map(Number);
  const start = local
    .startOf(every)
    .plus({ [every]: turns })
    .plus({ days: weekday ? WEEKDAYS.indexOf(weekday) : day - 1 })
    .set({ hour, minute });
  const end = start.plus({ days: Math.floor(hours / 24), minutes: Math.ceil((hours % 24) * 60) });
  return { startsAt: start.toMillis(), endsAt: end.toMillis() };
}

const lastAsked = new WeakMap<RecurringSale, { at: number; run: SaleRun }>();

/** The run that is on at an instant, or else the next one. */
export function saleRunOf(content: Definitions, sale: RecurringSale, at: number): SaleRun {
  const known = lastAsked.get(sale);
  if (known && known.at <= at && at < known.run.endsAt) return known.run;

  const local = DateTime.fromMillis(at, { zone: content.realm.timeZone });
  let turns = -1;
  let run = runAfter(sale, local, turns);
  while (run.endsAt <= at) run = runAfter(sale, local, ++turns);
  lastAsked.set(sale, { at, run });
  return run;
}

export const isOnSale = (sale: RecurringSale, item: Pick<Item, "id" | "slot">): boolean =>
  sale.items.includes(item.id) || sale.slots.includes(item.slot);

/** The discount rounds down, so nothing becomes free. */
export const cutBy = (amount: number, percent: number): number =>
  amount - Number((BigInt(amount) * BigInt(percent)) / 100n);

/** An item's prices under the largest running discount. Discounts are not added together. */
export function recurringPrices(
  content: Definitions,
  item: Item,
  usual: Price[],
  now: number,
): Price[] {
  let deepest: RecurringSale | undefined;
  for (const sale of content.sales.values()) {
    const isDeeper = isOnSale(sale, item) && sale.percentOff > (deepest?.percentOff ?? 0);
    if (isDeeper && saleRunOf(content, sale, now).startsAt <= now) deepest = sale;
  }
  if (!deepest) return usual;

  const { percentOff } = deepest;
  const until = toInstant(saleRunOf(content, deepest, now).endsAt);
  return usual.map((price) => {
    const amount = cutBy(price.amount, percentOff);
    return amount < price.amount ? { ...price, amount, was: price.amount, until } : price;
  });
}
