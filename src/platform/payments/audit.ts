import { paging, playerKey, type QueryContext } from "guildhall/sdk";
import { inventoryOf, itemIdOf, kindOfPart } from "../../engine/index.ts";
import { ALL_ORDERS, orders, type Order } from "./orders.ts";
import { paidFor, partsOf, PRO_DAYS } from "./rules/goods.ts";

const PAGE = 1000;

/** By order, and then by currency or item. */
type Posted = Map<string, Map<string, number>>;

const orderOf = (reason: string): string | undefined => /^order(?:_refund)?:(.+)/.exec(reason)?.[1];

export const isOfOrder = ({ reason }: { reason: string }): boolean => orderOf(reason) !== undefined;

/** What the ledger says that each of a player's orders gave, net of refunds. */
async function postedTo(ctx: QueryContext, player: string): Promise<Posted> {
  const posted: Posted = new Map();
  const add = (reason: string, currency: string, amount: number): void => {
    const order = orderOf(reason);
    if (!order) return;
    const [sums, part] = [posted.get(order) ?? new Map<string, number>(), itemIdOf(currency)];
    posted.set(order, sums.set(part, (sums.get(part) ?? 0) + amount));
  };
  for (const account of [playerKey(player), inventoryOf(playerKey(player))]) {
    for (const [reason, sums] of Object.entries(
      (await ctx.carriedForward(account))?.totals ?? {},
    )) {
      for (const [currency, amount] of Object.entries(sums)) add(reason, currency, amount);
    }
    const history = paging.everyRow((cursor) => ctx.history({ limit: PAGE, cursor }, account));
    for await (const { reason, currency, amount } of history) add(reason, currency, amount);
  }
  return posted;
}

const sayGiven = ({ id, bundle }: Order, part: string, given: number): string =>
  `Order ${id} gave ${given}${bundle ? ` ${part}` : ""}`;

export async function auditOrders(ctx: QueryContext): Promise<string[]> {
  const problems: string[] = [];
  const ledgers = new Map<string, Posted>();
  const all = paging.everyRow((cursor) =>
    ctx.listPage(orders, ALL_ORDERS, { limit: PAGE, cursor }),
  );
  for await (const order of all) {
    const { id, player } = order;
    const parts = partsOf(order);
    for (const [part, { units, due, given }] of Object.entries(parts)) {
      const bought = order.status === "paid" ? units : 0;
      if (given <= bought && due === paidFor(bought, order.charge.amount, order.returned)) continue;
      problems.push(
        `${sayGiven(order, part, given)} and counts ${due} as due, of ${bought} bought`,
      );
    }
    if (PRO_DAYS in parts || !(await ctx.exists(playerKey(player)))) continue;
    const ledger = ledgers.get(player) ?? (await postedTo(ctx, player));
    ledgers.set(player, ledger);
    const sums = ledger.get(id) ?? new Map<string, number>();
    for (const part of new Set([...Object.keys(parts), ...sums.keys()])) {
      const [given, posted] = [parts[part]?.given ?? 0, sums.get(part) ?? 0];
      if (posted === given || kindOfPart(ctx.content, part) === "xp") continue;
      problems.push(`${sayGiven(order, part, given)}, but the ledger has ${posted}`);
    }
  }
  return problems;
}
