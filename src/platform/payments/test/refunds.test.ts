import fc from "fast-check";
import { expect, test } from "vitest";
import { openStall } from "../../../../test/support/payments.ts";
import { BALANCE_LIMIT, command, DAY, HOUR, Nothing } from "../../../engine/index.ts";
import { orders } from "../orders.ts";
import { correction, paidFor } from "../rules/goods.ts";

/** Ann has paid for a product through Stripe. The default gives 500 cash for 299 cents. */
async function paid(product = "cash_fold") {
  const stall = await openStall();
  const order = await stall.ann.order("stripe", product);
  await stall.deliver(stall.stripe.pay(order));
  return { ...stall, order };
}

test("partial refunds take their share, whatever the order and number of their events", async () => {
  const { server, stripe, ann, order, deliver, flagged } = await paid();
  const first = stripe.refund(order, 100);
  await Promise.all([deliver(first), deliver(first)]);
  expect(await ann.cash()).toBe(500 - 167);
  const charge = { object: "charge", payment_intent: stripe.paymentOf(order).id };
  stripe.refund(order, 199);
  for (const event of [stripe.eventOf("charge.refunded", charge), first]) await deliver(event);
  expect(await ann.see(order)).toMatchObject({ status: "refunded", returned: 299, given: 0 });
  expect([await ann.cash(), await flagged()]).toEqual([0, []]);
  await server.expectCleanAudit();
});

test("a refund that arrives before the payment leaves nothing to grant", async () => {
  const { stripe, ann, deliver } = await openStall();
  const order = await ann.order("stripe");
  const payment = stripe.pay(order);
  for (const event of [stripe.refund(order, 199), payment]) await deliver(event);
  expect(await ann.see(order)).toMatchObject({ status: "refunded" });
  expect((await ann.call("GET /v1/players/{id}/ledger")).data).toHaveLength(1);
});

test("what was spent is flagged, and a repeat seizes nothing that is earned later", async () => {
  const { server, stripe, ann, order, deliver, flagged } = await paid();
  await ann.grant(-380, "cash");
  const refund = stripe.refund(order, 299);
  await deliver(refund);
  expect(await ann.cash()).toBe(0);
  expect(await flagged()).toMatchObject([{ player: "ann", flag: "shortfall", owed: 380 }]);

  await server.call("DELETE /v1/flagged-orders/{order}", { order: order.id });
  await ann.grant(70, "cash");
  await deliver(refund);
  expect([await ann.cash(), await flagged()]).toEqual([70, []]);
  await server.expectCleanAudit();
});

test.each([
  ["a dispute that is won", "dispute", "charge.dispute.closed", "won", 120],
  ["a dispute that is lost", "dispute", "charge.dispute.closed", "lost", 0],
  ["a refund that fails", "refund", "refund.failed", "failed", 120],
])("%s", async (_name, kind, type, status, left) => {
  const { stripe, ann, order, deliver, flagged } = await paid();
  await ann.grant(-380, "cash");
  const opened = stripe[kind](order, 299);
  await deliver(opened);
  expect(await ann.cash()).toBe(0);
  for (const event of [stripe.amend(opened, type, { status }), opened]) await deliver(event);
  expect([await ann.cash(), (await flagged()).length]).toEqual([left, left ? 0 : 1]);
});

test("an inquiry takes nothing", async () => {
  const { stripe, ann, order, deliver } = await paid();
  await deliver(stripe.dispute(order, 299, { status: "warning_needs_response" }));
  expect(await ann.cash()).toBe(500);
});

test("a slow answer about an open dispute can't undo the news that it was won", async () => {
  const { stripe, ann, order, deliver } = await paid();
  const opened = stripe.dispute(order, 299);
  stripe.intercept = async ({ path }) => {
    if (path !== "/v1/disputes") return;
    stripe.intercept = undefined;
    await deliver(stripe.amend(opened, "charge.dispute.closed", { status: "won" }));
  };
  await deliver(opened);
  expect(await ann.cash()).toBe(500);
});

test("a refund heard of during an outage is applied after it", async () => {
  const { stripe, ann, order, deliver, pass } = await paid();
  stripe.intercept = ({ path }) => (path === "/v1/refunds" ? [500, { error: {} }] : undefined);
  await deliver(stripe.refund(order, 299));
  expect(await ann.cash()).toBe(500);
  stripe.intercept = undefined;
  await pass(HOUR);
  expect(await ann.cash()).toBe(0);
});

test.each([
  [HOUR, []],
  [12 * DAY, [{ owed: 12 }]],
])("a refund of pro after %i ms ends it, and flags the days used", async (used, flags) => {
  const { server, stripe, ann, order, deliver, flagged } = await paid("pro");
  server.clock.advance(used);
  await deliver(stripe.refund(order, 399));
  expect(await ann.read()).toMatchObject({ plan: "free", premium: false });
  expect(await flagged()).toMatchObject(flags);
});

test("staff record Zarinpal's refunds as a running total", async () => {
  const { server, zarinpal, ann, order: viaStripe } = await paid();
  const order = await ann.order("zarinpal");
  const record = async ({ id }, returned, lower) =>
    (await server.send(`PUT /v1/orders/${id}/refund`, { body: { returned, lower } })).body;
  expect((await record(order, 1)).code).toBe("order_not_paid");
  zarinpal.pay(order);
  await ann.confirm(order);
  expect((await record(viaStripe, 1)).code).toBe("refund_is_reported");
  expect((await record(order, 950_001)).code).toBe("refund_too_large");
  await record(order, 475_000);
  await record(order, 475_000);
  const checked = await server.send(`POST /v1/players/ann/orders/${order.id}/checks`);
  expect(checked.body).toMatchObject({ given: 25_000, returned: 475_000 });

  expect(await record(order, 100_000)).toMatchObject({
    code: "refund_lower",
    detail: expect.stringContaining("47,500 Toman"),
  });
  expect((await record(order, 0, true)).result).toMatchObject({ given: 50_000 });
  const { data } = await server.call("GET /v1/staff/log", { player: "ann" });
  expect(data[1].line).toBe(`Recorded that 47,500 Toman of order ${order.id} went back`);
});

test("what does not fit in a full wallet is flagged, and a later check delivers it", async () => {
  const { server, stripe, ann, deliver, flagged } = await openStall();
  await ann.grant(BALANCE_LIMIT - 100, "cash");
  const order = await ann.order("stripe", "cash_fold");
  await deliver(stripe.pay(order));
  expect(await flagged()).toMatchObject([{ flag: "undelivered", owed: -400 }]);
  await ann.grant(-1000, "cash");
  await server.send(`POST /v1/players/ann/orders/${order.id}/checks`);
  expect([await ann.bought(), await flagged()]).toEqual([500, []]);
});

test("the audit finds an order that disagrees with the ledger", async () => {
  const { server, order } = await paid();
  const spoil = command({
    name: "spoil",
    access: "system",
    input: Nothing,
    result: Nothing,
    async run(ctx) {
      ctx.put(orders, order.id, { ...(await ctx.get(orders, order.id)), given: 400 });
      return {};
    },
  });
  await server.call(spoil, {});
  const { problems } = await server.engine.audit("default");
  expect(problems).toMatchObject([{ detail: expect.stringContaining("the ledger has 500") }]);
});

test("through any run of refunds and reversals, no order overdraws, overpays or repeats", () => {
  const step = fc.record({ returned: fc.nat(1200), available: fc.nat(BALANCE_LIMIT) });
  const units = fc.integer({ min: 1, max: BALANCE_LIMIT });
  const property = fc.property(units, fc.array(step), (bought, steps) => {
    let state = { due: 0, given: 0 };
    for (const { returned, available } of steps) {
      const due = paidFor(bought, 999, returned);
      const change = correction(state, due, available);
      state = { due, given: state.given + change };
      expect(change).toBeGreaterThanOrEqual(-available);
      expect(state.given).toBeGreaterThanOrEqual(due);
      expect(state.given).toBeLessThanOrEqual(bought);
      expect(correction(state, due, BALANCE_LIMIT)).toBe(0);
    }
  });
  fc.assert(property, { seed: 1 });
});

test("refunds count beyond the first page of Stripe's list", async () => {
  const { stripe, ann, deliver } = await openStall();
  const order = await ann.order("stripe");
  await deliver(stripe.pay(order));
  const events = Array.from({ length: order.charge.amount }, () => stripe.refund(order, 1));
  await deliver(events.at(-1));
  expect(await ann.see(order)).toMatchObject({ status: "refunded", given: 0 });
});

test("a refund of a payment that the key cannot see is acknowledged, so Stripe stops sending it", async () => {
  const { stripe, deliver } = await openStall();
  const event = stripe.eventOf("refund.created", { object: "refund", payment_intent: "pi_other" });
  expect(await deliver(event)).toBe(200);
});

test("staff find an order by its number, its receipt or its buyer", async () => {
  const { server, ann, order } = await paid();
  await ann.order("stripe");
  const find = async (input) => (await server.call("GET /v1/orders", input)).data;
  const [newer, older] = await find({ player: "ann" });
  expect(older.id).toBe(order.id);
  expect(await find({ search: older.receipt, limit: 1 })).toEqual([older]);
  expect(await find({ search: newer.id })).toEqual([newer]);
  expect([await find({ search: "pi_" }), await find({ player: "bob" })]).toEqual([[], []]);
});
