// A webhook, a buyer's return and a timer prove nothing by themselves. Each only starts a check,
// which asks the provider about the stored checkout and applies the answer.
import { command, DAY, effect, HOUR, MINUTE, Nothing, playerKey, SECOND, z } from "guildhall/sdk";
import type { CommandContext, Effect } from "guildhall/sdk";
import { SYSTEM, type Engine } from "../../engine/index.ts";
import { deliver } from "./delivery.ts";
import { Order, orderOf, orders } from "./orders.ts";
import { PROVIDERS, Verdict, type OrderAddress } from "./providers/provider.ts";

/** A checkout lasts a day at most. */
const GIVE_UP_AFTER = DAY + HOUR;
const NUDGE_GAP = 2 * SECOND;

export const OrderRef = z.strictObject({
  order: z.string().regex(/^\d{1,16}$/, "an order's id is a number"),
});

const timerOf = ({ id }: Order): string => `order ${id}`;

/** Often at first, since Zarinpal returns a payment that is not verified soon. */
export function checkLater(ctx: CommandContext, order: Order): void {
  const wait = Math.min(Math.max(Math.round((ctx.now - order.createdAt) / 5), MINUTE), 6 * HOUR);
  const timer = { at: ctx.now + wait, command: recheckOrder, input: { order: order.id } };
  ctx.schedule(timerOf(order), timer);
}

export function saveOrder(ctx: CommandContext, before: Order, after: Order): void {
  ctx.put(orders, after.id, after);
  if (after.status === before.status && after.returned === before.returned) return;
  ctx.notify(after.player, "order_changed", { order: after.id });
}

const beginCheck = command({
  name: "begin_order_check",
  summary: "Numbers a check, and sets the timer that repeats it if no answer is applied.",
  access: "system",
  input: OrderRef.extend({ isNudge: z.boolean() }),
  result: Order.optional(),
  async run(ctx, { order: id, isNudge }) {
    const order = await ctx.get(orders, id);
    if (!order?.checkout) return undefined;
    // A buyer must not be able to use up the provider's rate limit.
    const isTooSoon = ctx.now < (order.nudgedAt ?? 0) + NUDGE_GAP;
    if (isNudge && (isTooSoon || order.status === "paid")) return undefined;

    const begun = { ...order, asked: order.asked + 1, ...(isNudge && { nudgedAt: ctx.now }) };
    ctx.put(orders, id, begun);
    checkLater(ctx, begun);
    return begun;
  },
});

async function applyPayment(
  ctx: CommandContext,
  order: Order,
  { receipt, returned = order.returned }: { receipt: string; returned?: number },
): Promise<Order> {
  const buyer = playerKey(order.player);
  if (order.status !== "paid" && (await ctx.exists(buyer))) {
    ctx.emit("order_paid", { order: order.id, product: order.product }, buyer);
  }
  return deliver(ctx, { ...order, status: "paid", receipt: order.receipt ?? receipt }, returned);
}

async function judge(ctx: CommandContext, order: Order, verdict: Verdict): Promise<Order> {
  if (verdict.is === "paid") return applyPayment(ctx, order, verdict);
  if (order.status === "paid" || order.status === "held") return order;
  if (verdict.is === "mismatch") return { ...order, status: "held", flag: "mismatch" };
  return verdict.is === "unpaid" ? order : { ...order, status: verdict.is };
}

const applyVerdict = command({
  name: "apply_order_verdict",
  summary: "Grants, takes back or flags, as the provider's answer calls for.",
  access: "system",
  input: OrderRef.extend({ check: z.int(), verdict: Verdict }),
  async run(ctx, { order: id, check, verdict }) {
    const order = await orderOf(ctx, id);
    // Answers overtake each other. An old one is dropped, unless it is the first news of payment.
    const isFirstNews = verdict.is === "paid" && order.status !== "paid";
    if (check < order.answered && !isFirstNews) return {};

    const hasLapsed = verdict.is === "unpaid" && ctx.now >= order.createdAt + GIVE_UP_AFTER;
    const judged = await judge(ctx, order, hasLapsed ? { is: "failed" } : verdict);
    saveOrder(ctx, order, { ...judged, answered: Math.max(check, order.answered) });

    const isOpen = verdict.is === "processing" || (verdict.is === "unpaid" && !hasLapsed);
    // A later check that is still under way needs the timer, in case it fails.
    if (check === order.asked && (!isOpen || judged.status === "paid")) ctx.cancel(timerOf(order));
    return {};
  },
});

/** When the provider cannot be reached, that is logged, and the order's timer tries again. */
export async function checkOrder(
  engine: Engine,
  { realm, order }: OrderAddress,
  isNudge = false,
): Promise<void> {
  const call = { realm, caller: SYSTEM };
  const { result: begun } = await engine.call(beginCheck, { order, isNudge }, call);
  if (!begun?.checkout) return;
  const provider = engine.port(PROVIDERS)?.[begun.provider];
  const verdict = await provider
    ?.inspect(begun.checkout.reference, begun.charge)
    .catch(engine.onError);
  if (verdict) await engine.call(applyVerdict, { order, check: begun.asked, verdict }, call);
}

export const recheckOrder: Effect<typeof OrderRef, typeof Nothing, undefined> = effect({
  name: "recheck_order",
  summary: "Asks the provider about an order that nobody has confirmed.",
  access: "system",
  input: OrderRef,
  run: ({ engine, realm }, { order }) => checkOrder(engine, { realm, order }).then(() => ({})),
});
