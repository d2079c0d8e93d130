import { paging, playerKey, type QueryContext } from "guildhall/sdk";
import { ALL_ORDERS, orders } from "./orders.ts";
import { paidFor, unitsOf } from "./rules/goods.ts";

const PAGE = 1000;

/** What the ledger says that each of a player's orders gave, net of refunds. */
async function postedTo(ctx: QueryContext, player: string): Promise<Map<string, number>> {
  const posted = new Map<string, number>();
  const history = paging.everyRow((cursor) =>
    ctx.history({ limit: PAGE, cursor }, playerKey(player)),
  );
  for await (const { reason, amount } of history) {
    const order = /^order(?:_refund)?:(.+)/.exec(reason)?.[1];
    if (order) posted.set(order, (posted.get(order) ?? 0) + amount);
  }
  return posted;
}

export async function auditOrders(ctx: QueryContext): Promise<string[]> {
  const problems: string[] = [];
  const ledgers = new Map<string, Map<string, number>>();
  const all = paging.everyRow((cursor) =>
    ctx.listPage(orders, ALL_ORDERS, { limit: PAGE, cursor }),
  );
  for await (const order of all) {
    const { id, player, goods, given } = order;
    const bought = order.status === "paid" ? unitsOf(goods) : 0;
    if (given > bought || order.due !== paidFor(bought, order.charge.amount, order.returned)) {
      problems.push(
        `Order ${id} gave ${given} and counts ${order.due} as due, of ${bought} bought`,
      );
    }
    if ("proDays" in goods || !(await ctx.exists(playerKey(player)))) continue;
    const ledger = ledgers.get(player) ?? (await postedTo(ctx, player));
    ledgers.set(player, ledger);
    const posted = ledger.get(id) ?? 0;
    if (posted !== given) problems.push(`Order ${id} gave ${given}, but the ledger has ${posted}`);
  }
  return problems;
}
