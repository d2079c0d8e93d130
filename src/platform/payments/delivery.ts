import { BALANCE_LIMIT, DAY, MINT, playerKey, type Bundle } from "guildhall/sdk";
import type { CommandContext, Content, Subject } from "guildhall/sdk";
import { countOf, kindOfPart, owns, rangeOf, rollBundle, subjects } from "../../engine/index.ts";
import type { Order } from "./orders.ts";
import { correction, paidFor, partNameOf, partsOf, PRO_DAYS, type Part } from "./rules/goods.ts";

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

async function stockOf(ctx: CommandContext, { id, player }: Order, part: string): Promise<Stock> {
  const buyer = playerKey(player);
  const [subject] = await ctx.subjects([buyer]);
  if (!subject) return GONE;
  if (part === PRO_DAYS) {
    // A day that has only begun counts as unused, or every prompt refund would be flagged.
    const available = Math.max(0, Math.ceil(((subject.proUntil ?? 0) - ctx.now) / DAY));
    return { available, room: Infinity, change: (days) => extendPro(ctx, days, buyer) };
  }

  const kind = kindOfPart(ctx.content, part);
  const item = kind === "item" ? ctx.content.items.get(part) : undefined;
  const refund = { from: buyer, to: MINT, reason: `order_refund:${id}` };
  async function change(units: number): Promise<void> {
    if (units > 0) await ctx.give({ [part]: units }, { reason: `order:${id}`, subject: buyer });
    else if (item) await ctx.moveItem({ ...refund, item: part, count: -units });
    else await ctx.transfer({ ...refund, currency: part, amount: -units });
  }
  // XP is never taken back.
  if (kind === "xp") return { available: 0, room: Infinity, change };
  if (item && !item.default) {
    const available = countOf(subject, item);
    return { available, room: (item.consumable ? BALANCE_LIMIT : 1) - available, change };
  }
  if (kind !== "currency") return GONE;
  return {
    available: await ctx.balance(part, buyer),
    room: await ctx.headroom(part, buyer),
    change,
  };
}

/**
 * What a bundle comes to for its buyer. A part that cannot be given, since it has left the content
 * or is owned by now, stays in it, so that the order is flagged.
 */
async function roll(ctx: CommandContext, bundle: Bundle, buyer: string): Promise<Order["parts"]> {
  const [subject] = await ctx.subjects([buyer]);
  if (!subject) return undefined;
  const { gained, misses } = rollBundle(ctx.content, bundle, subject, ctx.random);
  ctx.put(subjects, buyer, { ...subject, misses });
  for (const [part, amount] of Object.entries(bundle)) {
    const isLost = !kindOfPart(ctx.content, part) || isSpareCopy(ctx.content, subject, part);
    if (isLost) gained[part] = rangeOf(amount).max;
  }
  return Object.fromEntries(
    Object.entries(gained).map(([part, units]) => [part, { units, due: 0, given: 0 }]),
  );
}

/** Whether a part is an item that the buyer has, and whose second copy would be worth nothing. */
export function isSpareCopy(content: Content, buyer: Subject, part: string): boolean {
  const item = kindOfPart(content, part) === "item" ? content.items.get(part) : undefined;
  return item !== undefined && !item.consumable && !item.duplicate && owns(buyer, item);
}

/**
 * Brings what a paid order gave into line with the money that is still paid. A grant, a refund and
 * a dispute that was won are all this one step, which is why a repeat of any of them does nothing.
 */
export async function deliver(ctx: CommandContext, order: Order, returned: number): Promise<Order> {
  const { bundle, charge, player } = order;
  const isOwed = returned < charge.amount;
  const rolled =
    order.parts ?? (bundle && isOwed ? await roll(ctx, bundle, playerKey(player)) : undefined);

  const parts: Record<string, Part> = {};
  let isNewDebt = false;
  for (const [id, part] of Object.entries(partsOf({ ...order, parts: rolled }))) {
    const due = paidFor(part.units, charge.amount, returned);
    const stock = await stockOf(ctx, order, id);
    const change = Math.min(correction(part, due, stock.available), stock.room);
    if (change !== 0) await stock.change(change);
    parts[id] = { ...part, due, given: part.given + change };
    isNewDebt ||= part.given + change > due && part.due - due > -change;
  }

  const all = Object.values(parts);
  let { flag } = order;
  if (all.some(({ given, due }) => given < due) || (bundle && isOwed && !rolled))
    flag = "undelivered";
  else if (all.every(({ given, due }) => given === due)) flag = undefined;
  else if (isNewDebt) flag = "shortfall";
  const { due = 0, given = 0 } = parts[partNameOf(order.goods)] ?? {};
  return {
    ...order,
    returned: Math.min(returned, charge.amount),
    parts: rolled && parts,
    due,
    given,
    flag,
  };
}
