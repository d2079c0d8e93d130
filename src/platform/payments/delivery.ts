import { DAY, MINT, playerKey, type CommandContext } from "guildhall/sdk";
import type { Order } from "./orders.ts";
import { correction, paidFor, unitsOf } from "./rules/goods.ts";

/** Days follow those that are left, so plans stack. Below zero it shortens the plan. */
export async function extendPro(ctx: CommandContext, days: number, subject: string): Promise<void> {
  const { proUntil = 0 } = await ctx.subject(subject);
  await ctx.updateSubject({ proUntil: Math.max(proUntil, ctx.now) + days * DAY }, subject);
}

/** A player's holding of what an order sells. */
interface Stock {
  available: number;
  room: number;
  change(units: number): Promise<void>;
}

const GONE: Stock = { available: 0, room: 0, change: () => Promise.resolve() };

async function stockOf(ctx: CommandContext, { id, player, goods }: Order): Promise<Stock> {
  const buyer = playerKey(player);
  if (!(await ctx.exists(buyer))) return GONE;
  if ("proDays" in goods) {
    const { proUntil = 0 } = await ctx.subject(buyer);
    // A day that has only begun counts as unused, or every prompt refund would be flagged.
    const available = Math.max(0, Math.ceil((proUntil - ctx.now) / DAY));
    return { available, room: Infinity, change: (days) => extendPro(ctx, days, buyer) };
  }

  const { currency } = goods;
  if (!ctx.content.currencies.has(currency)) return GONE;
  const available = await ctx.balance(currency, buyer);
  const change = (amount: number): Promise<void> =>
    ctx.transfer(
      amount > 0
        ? { from: MINT, to: buyer, currency, amount, reason: `order:${id}` }
        : { from: buyer, to: MINT, currency, amount: -amount, reason: `order_refund:${id}` },
    );
  return { available, room: await ctx.headroom(currency, buyer), change };
}

/**
 * Brings what a paid order gave into line with the money that is still paid. A grant, a refund and
 * a dispute that was won are all this one step, which is why a repeat of any of them does nothing.
 */
export async function deliver(ctx: CommandContext, order: Order, returned: number): Promise<Order> {
  const due = paidFor(unitsOf(order.goods), order.charge.amount, returned);
  const stock = await stockOf(ctx, order);
  const change = Math.min(correction(order, due, stock.available), stock.room);
  if (change !== 0) await stock.change(change);

  const given = order.given + change;
  const isNewDebt = order.due - due > -change;
  let { flag } = order;
  if (given === due) flag = undefined;
  else if (given < due) flag = "undelivered";
  else if (isNewDebt) flag = "shortfall";
  return { ...order, returned: Math.min(returned, order.charge.amount), due, given, flag };
}
