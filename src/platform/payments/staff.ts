import { command, playerKey, Refusal, schemas, z } from "guildhall/sdk";
import { OrderRef, saveOrder } from "./checks.ts";
import { deliver, extendPro } from "./delivery.ts";
import { orderOf, orders, StaffOrderView, viewOrder } from "./orders.ts";
import { Days } from "./settings.ts";

export const recordRefund = command({
  name: "record_refund",
  summary: "Records a refund made in Zarinpal's panel, which Zarinpal does not report.",
  route: "PUT /v1/orders/{order}/refund",
  access: "staff",
  input: OrderRef.extend({
    returned: z.int().nonnegative().describe("All that has gone back so far, in Rials."),
    lower: z
      .boolean()
      .optional()
      .describe("Confirms a total below the recorded one, which gives goods back."),
    reason: schemas.StaffReason,
  }),
  result: StaffOrderView,
  async run(ctx, { order: id, returned, lower }) {
    const order = await orderOf(ctx, id);
    if (order.provider === "stripe") throw new Refusal("refund_is_reported");
    if (order.status !== "paid") throw new Refusal("order_not_paid");
    if (returned > order.charge.amount) {
      throw new Refusal("refund_too_large", { most: order.charge.amount });
    }
    if (returned < order.returned && !lower) {
      throw new Refusal("refund_lower", { recorded: order.returned });
    }
    await ctx.noteInStaffLog({}, [playerKey(order.player)]);
    const corrected = await deliver(ctx, order, returned);
    saveOrder(ctx, order, corrected);
    return viewOrder(corrected);
  },
});

export const clearFlag = command({
  name: "clear_order_flag",
  summary: "Takes an order off the flagged list. It moves no money.",
  route: "DELETE /v1/flagged-orders/{order}",
  access: "staff",
  input: OrderRef.extend({ reason: schemas.StaffReason }),
  async run(ctx, { order: id }) {
    const order = await orderOf(ctx, id);
    ctx.put(orders, id, { ...order, flag: undefined });
    await ctx.noteInStaffLog({}, [playerKey(order.player)]);
    return {};
  },
});

export const grantPro = command({
  name: "grant_pro",
  summary: "Adds days to a player's pro plan, or with a negative number takes them.",
  route: "POST /v1/players/{id}/plan",
  access: "staff",
  scope: "grants",
  input: z.strictObject({
    days: z
      .int()
      .refine((days) => Days.safeParse(Math.abs(days)).success, "use 1 to 3650, or minus"),
    reason: schemas.StaffReason,
  }),
  async run(ctx, { days }) {
    await extendPro(ctx, days, ctx.self);
    return {};
  },
});
