import { pageOfList, playerKey, type Page, type QueryContext } from "../../engine/index.ts";
import type { PageRequest } from "../../engine/index.ts";
import { ALL_ORDERS, orders } from "./orders.ts";
import { paidFor, unitsOf } from "./rules/goods.ts";

async function* every<T>(read: (page: PageRequest) => Promise<Page<T>>): AsyncGenerator<T> {
  let cursor: string | undefined;
  do {
    const { data, next } = await read({ limit: 1000, cursor });
    yield* data;
    cursor = next ?? undefined;
  } while (cursor);
}

/** What the ledger says that each of a player's orders gave, net of refunds. */
async function postedTo(ctx: QueryContext, player: string): Promise<Map<string, number>> {
  const posted = new Map<string, number>();
  for await (const { reason, amount } of every((page) => ctx.history(page, playerKey(player)))) {
    const order = /^order(?:_refund)?:(.+)/.exec(reason)?.[1];
    if (order) posted.set(order, (posted.get(order) ?? 0) + amount);
  }
  return posted;
}

export async function auditOrders(ctx: QueryContext): Promise<string[]> {
  const problems: string[] = [];
  const ledgers = new Map<string, Map<string, number>>();
  for await (const order of every((page) => pageOfList(ctx, orders, ALL_ORDERS, page))) {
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
