import type { Privacy } from "guildhall/sdk";
import { orders, ordersOf, orderTimes, OrderView, viewOrder } from "./orders.ts";

/**
 * An order is the record of real money and holds no name, so it outlives its buyer. One that is
 * paid after the deletion is flagged as undelivered, for staff to refund.
 */
export const privacy: Privacy = {
  kept: [orderTimes],
  handled: [orders],
  async collect(ctx) {
    const own = await ctx.getMany(orders, await ctx.listAll(ordersOf(ctx.player)));
    const views = own.flatMap((order) => (order ? OrderView.parse(viewOrder(order)) : []));
    return { orders: views.map((view) => ({ ...view, url: undefined })) };
  },
};
