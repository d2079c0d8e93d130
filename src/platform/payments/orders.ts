import { defineDocument, Refusal, schemas, timesAt, toInstant, z } from "guildhall/sdk";
import type { Listing, QueryContext } from "guildhall/sdk";
import { Charge, Checkout, ProviderId } from "./providers/provider.ts";
import type { Part } from "./rules/goods.ts";
import { Goods } from "./settings.ts";

const STATUSES = ["pending", "processing", "failed", "held", "paid"] as const;

/** The goods and the charge are copied in, so a change of settings never alters an order. */
export const Order = z.object({
  id: z.string(),
  player: z.string(),
  product: z.string(),
  goods: Goods.describe("Of a bundle, only the first part."),
  bundle: schemas.Bundle.optional().describe("Set for a product that gives a bundle."),
  /** What the bundle came to when it was rolled, once, at its first delivery. */
  parts: z
    .record(z.string(), z.object({ units: z.int(), due: z.int(), given: z.int() }))
    .optional(),
  provider: ProviderId,
  charge: Charge,
  createdAt: z.number(),
  checkout: Checkout.optional(),
  status: z.enum(STATUSES),
  receipt: z.string().optional(),
  /** The part of the charge that went back to the buyer. */
  returned: z.int(),
  /** These two count `goods`. */
  due: z.int(),
  given: z.int(),
  flag: z.enum(["mismatch", "shortfall", "undelivered"]).optional(),
  /** The numbers of the last check that began, and of the latest whose answer was applied. */
  asked: z.int(),
  answered: z.int(),
  /** When the buyer last had the provider asked. */
  nudgedAt: z.number().optional(),
});
export type Order = z.output<typeof Order>;

export const ALL_ORDERS = "orders";
export const FLAGGED_ORDERS = "orders:flagged";
export const ordersOf = (player: string): string => `orders:of:${player}`;

export const orders = defineDocument({
  kind: "order",
  version: 1,
  correctClock: timesAt({ instants: ["createdAt", "nudgedAt"] }),
  schema: Order,
  listings: ({ id, player, flag }) =>
    [ALL_ORDERS, ordersOf(player), ...(flag ? [FLAGGED_ORDERS] : [])].map((list): Listing => [
      list,
      -Number(id),
    ]),
});

/** When each of a player's latest orders was placed. */
export const orderTimes = defineDocument({
  kind: "order_times",
  version: 1,
  correctClock: timesAt({ instants: ["*"] }),
  schema: z.array(z.number()),
});

/** To a call that names a player, another player's order does not exist. */
export async function orderOf(ctx: QueryContext, id: string, player?: string): Promise<Order> {
  const order = await ctx.get(orders, id);
  if (order && order.player === (player ?? order.player)) return order;
  throw new Refusal("unknown_order", { id });
}

export const OrderView = Order.pick({
  id: true,
  product: true,
  goods: true,
  bundle: true,
  provider: true,
  charge: true,
}).extend({
  createdAt: schemas.Instant,
  status: z
    .enum([...STATUSES, "refunded"])
    .describe("`processing` waits for a bank, and `held` for staff."),
  url: z.string().nullable().describe("Where to pay, while the order is pending."),
  receipt: z.string().nullable().describe("The provider's own id of the payment."),
  returned: z.int().describe("The part of the charge that refunds and disputes took."),
  given: z.int().describe("The currency or the days granted, less what was taken back."),
  gained: schemas.Amounts.describe("The same for each part of a bundle, after any rolls."),
});
export type OrderView = z.output<typeof OrderView>;

export const StaffOrderView = OrderView.extend({
  player: z.string(),
  reference: z.string().nullable().describe("Stripe's session, or Zarinpal's authority."),
  flag: Order.shape.flag.unwrap().nullable(),
  owed: z.int().describe("What could not be taken back. Below zero, what could not be given."),
  owedParts: schemas.Amounts.describe("The same for each part of a bundle."),
});

export function viewOrder(order: Order): z.output<typeof StaffOrderView> {
  const { checkout, status, returned, charge } = order;
  const count = (units: (part: Part) => number): Record<string, number> =>
    Object.fromEntries(
      Object.entries(order.parts ?? {}).flatMap(([id, part]) =>
        units(part) === 0 ? [] : [[id, units(part)]],
      ),
    );
  return {
    ...order,
    createdAt: toInstant(order.createdAt),
    status: returned >= charge.amount ? "refunded" : status,
    url: status === "pending" ? (checkout?.url ?? null) : null,
    receipt: order.receipt ?? null,
    reference: checkout?.reference ?? null,
    flag: order.flag ?? null,
    owed: order.given - order.due,
    gained: count(({ given }) => given),
    owedParts: count(({ given, due }) => given - due),
  };
}
