import { describe, expect, test } from "vitest";
import { openServer } from "../../../../test/support/hall.ts";
import { buyerOf, openStall } from "../../../../test/support/payments.ts";
import { DAY, HOUR, MINUTE } from "../../../engine/index.ts";

const PACK = 50_000;

describe.each(["stripe", "zarinpal"])("%s", (id) => {
  async function open() {
    const stall = await openStall();
    return { ...stall, provider: stall[id], order: await stall.ann.order(id) };
  }

  test("coming back proves nothing, and a paid order is granted once", async () => {
    const { server, ann, provider, order, pass } = await open();
    expect(await ann.confirm(order)).toMatchObject({ status: "pending", given: 0 });
    provider.pay(order);
    const check = () => server.send(`POST /v1/players/ann/orders/${order.id}/checks`);
    await Promise.all([...Array.from({ length: 8 }, check), pass(MINUTE)]);
    await pass(DAY);
    expect(await ann.confirm(order)).toMatchObject({ status: "paid", given: PACK, url: null });
    expect(await ann.bought()).toBe(PACK);
    expect(server.errors).toEqual([]);
    await server.expectCleanAudit();
  });

  test("with every confirmation lost, the timer settles it, through an outage", async () => {
    const { ann, provider, order, pass } = await open();
    await pass(MINUTE);
    provider.pay(order);
    for (const nonsense of [[503, "down"], [502, {}], "<h1>Maintenance</h1>"]) {
      provider.intercept = () => nonsense;
      await pass(MINUTE);
      expect(await ann.see(order)).toMatchObject({ status: "pending" });
    }
    provider.intercept = undefined;
    await pass(MINUTE);
    expect(await ann.bought()).toBe(PACK);

    const asked = provider.requests.length;
    await pass(DAY);
    expect(provider.requests).toHaveLength(asked);
  });

  test("a server that dies between verifying and granting grants after its restart", async () => {
    const { server, ann, provider, order } = await open();
    provider.pay(order);
    provider.intercept = async () => void (await server.close());
    await expect(ann.confirm(order)).rejects.toThrow();
    provider.intercept = undefined;

    const again = await server.restart();
    expect(await buyerOf(again.as("ann")).bought()).toBe(0);
    again.clock.advance(MINUTE);
    await again.engine.fireTimers();
    expect(await buyerOf(again.as("ann")).bought()).toBe(PACK);
    await again.expectCleanAudit();
  });

  test("an order that nobody pays fails, and is then left alone", async () => {
    const { ann, provider, order, pass } = await open();
    await pass(DAY + HOUR);
    expect(await ann.see(order)).toMatchObject({ status: "failed", url: null });
    const asked = provider.requests.length;
    await pass(DAY);
    expect(provider.requests).toHaveLength(asked);
  });

  test("cancelling what is already paid grants it", async () => {
    const { ann, provider, order } = await open();
    provider.pay(order);
    expect(await ann.cancel(order)).toMatchObject({ status: "paid", given: PACK });
  });

  test("a buyer's burst of checks asks the provider once", async () => {
    const { ann, provider, order } = await open();
    const asked = provider.requests.length;
    await Promise.all(Array.from({ length: 10 }, () => ann.confirm(order)));
    expect(provider.requests).toHaveLength(asked + 1);
  });
});

describe("Stripe's webhook", () => {
  test("repeated, or days late, it grants once", async () => {
    const { server, stripe, ann, deliver } = await openStall();
    const paid = stripe.pay(await ann.order("stripe"));
    expect(await Promise.all([deliver(paid), deliver(paid)])).toEqual([200, 200]);
    expect(await ann.bought()).toBe(PACK);
    server.clock.advance(3 * DAY);
    expect([await deliver(paid), await ann.bought()]).toEqual([200, PACK]);
  });

  test("forged, altered or stale, it is refused; signed but untrue, it grants nothing", async () => {
    const { server, stripe, ann, deliver } = await openStall();
    const session = stripe.sessionOf(await ann.order("stripe"));
    const claim = stripe.eventOf("checkout.session.completed", {
      ...session,
      status: "complete",
      payment_status: "paid",
    });
    const tamper = (body) => body.replace("199", "999");
    for (const how of [{ secret: "whsec_other" }, { tamper }, { age: 600 }]) {
      expect(await deliver(claim, how)).toBe(400);
    }
    const unsigned = await server.send("POST /v1/payments/stripe", { body: claim, token: null });
    expect(unsigned.body.code).toBe("invalid_signature");
    expect([await deliver(claim), await ann.bought()]).toEqual([200, 0]);
  });

  test.each([{ amount_total: 198 }, { currency: "jpy" }])("%j is held for staff", async (wrong) => {
    const { stripe, ann, deliver, flagged } = await openStall();
    const order = await ann.order("stripe");
    await deliver(stripe.pay(order, wrong));
    expect(await ann.bought()).toBe(0);
    expect(await flagged()).toMatchObject([{ id: order.id, status: "held", flag: "mismatch" }]);
  });

  test("a slow payment is granted when it clears, and fails when it bounces", async () => {
    const { stripe, ann, deliver, pass } = await openStall();
    const orders = [await ann.order("stripe"), await ann.order("stripe")];
    const [good, bad] = orders.map((order) => stripe.pay(order, { payment_status: "unpaid" }));
    await Promise.all([deliver(good), deliver(bad)]);
    await pass(4 * DAY);
    expect(await ann.cancel(orders[0])).toMatchObject({ status: "processing", given: 0 });

    const cleared = { payment_status: "paid" };
    await deliver(stripe.amend(good, "checkout.session.async_payment_succeeded", cleared));
    stripe.paymentOf(orders[1]).status = "requires_payment_method";
    await deliver(stripe.amend(bad, "checkout.session.async_payment_failed", {}));
    expect([await ann.bought(), (await ann.see(orders[1])).status]).toEqual([PACK, "failed"]);
  });

  test("one address serves every realm, and ignores what is not ours", async () => {
    const { server, stripe, ann, deliver } = await openStall();
    await server.engine.openRealm("north");
    const twin = buyerOf(await server.join("ann", "Ann", "north"));
    const [own, order] = [await ann.order("stripe"), await twin.order("stripe")];
    expect(stripe.sessionOf(order).success_url).toContain(`order=${order.id}&realm=north`);
    expect(stripe.sessionOf(order)).not.toBe(stripe.sessionOf(own));
    await deliver(stripe.pay(order));
    expect([await twin.bought(), await ann.bought()]).toEqual([PACK, 0]);
    await deliver(stripe.refund(order, 199));
    expect(await twin.bought()).toBe(0);

    const foreign = (metadata) =>
      stripe.eventOf("checkout.session.completed", { object: "checkout.session", metadata });
    for (const event of [
      foreign({}),
      foreign({ guildhall_realm: "south", guildhall_order: order.id }),
      foreign({ guildhall_realm: "north", guildhall_order: "999999" }),
      foreign({ guildhall_realm: "north", guildhall_order: "no id" }),
      stripe.eventOf("customer.created", { object: "customer" }),
    ]) {
      expect(await deliver(event)).toBe(200);
    }
  });

  test("a cancelled checkout can no longer be paid", async () => {
    const { stripe, ann } = await openStall();
    const order = await ann.order("stripe");
    expect(await ann.cancel(order)).toMatchObject({ status: "failed" });
    expect(stripe.sessionOf(order).status).toBe("expired");
  });

  test("a server without Stripe refuses it", async () => {
    const { body } = await (await openServer()).send("POST /v1/payments/stripe", { body: {} });
    expect(body.code).toBe("payments_off");
  });
});

describe("Zarinpal", () => {
  test("is asked for Rials, and another amount is held for staff", async () => {
    const { zarinpal, ann, flagged } = await openStall();
    const order = await ann.order("zarinpal");
    expect(zarinpal.paymentOf(order)).toMatchObject({ amount: 950_000, currency: "IRR" });
    zarinpal.pay(order, 95_000);
    expect(await ann.confirm(order)).toMatchObject({ status: "held", given: 0 });
    expect(await flagged()).toMatchObject([{ player: "ann", flag: "mismatch" }]);
  });

  test("a payment that comes hours after the buyer gave up is granted", async () => {
    const { zarinpal, ann, pass } = await openStall();
    const order = await ann.order("zarinpal");
    expect(await ann.cancel(order)).toMatchObject({ status: "failed" });
    await pass(5 * HOUR);
    zarinpal.pay(order);
    await pass(HOUR);
    expect(await ann.see(order)).toMatchObject({ status: "paid", given: PACK });
  });
});

test.each([
  ["stripe", [404, { error: { type: "invalid_request_error", code: "resource_missing" } }]],
  ["zarinpal", [422, { data: [], errors: { code: -53 } }]],
])(
  "%s: an order of an account that was replaced lapses, and is then left alone",
  async (id, answer) => {
    const stall = await openStall();
    const order = await stall.ann.order(id);
    stall[id].intercept = () => answer;
    await stall.pass(HOUR);
    expect(await stall.ann.see(order)).toMatchObject({ status: "pending" });
    await stall.pass(DAY);
    expect(await stall.ann.see(order)).toMatchObject({ status: "failed" });
    const asked = stall[id].requests.length;
    await stall.pass(DAY);
    expect(stall[id].requests).toHaveLength(asked);
  },
);

test("Stripe's thin events grant and take back as its others do, if they are signed", async () => {
  const { server, stripe, ann, deliver } = await openStall();
  const order = await ann.order("stripe");
  const paid = stripe.thin(stripe.pay(order));
  expect(await deliver(paid, { secret: "whsec_other" })).toBe(400);
  expect(await deliver(paid, { age: 3600 })).toBe(400);
  expect(await ann.bought()).toBe(0);
  expect(await deliver(paid)).toBe(200);
  expect(await ann.bought()).toBe(PACK);

  const refund = stripe.refund(order, stripe.sessionOf(order).amount_total);
  expect(await deliver(stripe.thin(refund))).toBe(200);
  expect(await ann.bought()).toBe(0);
  const ping = { object: "v2.core.event", type: "v2.core.event_destination.ping" };
  expect([await deliver(ping), server.errors]).toEqual([200, []]);
});
