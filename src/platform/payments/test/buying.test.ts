import { expect, test } from "vitest";
import { openHall, openServer } from "../../../../test/support/hall.ts";
import { buyerOf, openStall, ORDERS } from "../../../../test/support/payments.ts";
import { paymentOptionsOf } from "../../../adapters/cli/payments.ts";
import { compileContent, DAY, HOUR } from "../../../engine/index.ts";
import { builtInFeatures } from "../../../features.ts";

const refused = (promise, code) => expect(promise).rejects.toMatchObject({ code });

test("with no provider, packs are listed, larger ones are cheaper, and buying is off", async () => {
  const server = await openServer();
  await server.join("ann");
  const { data, providers } = (await server.send("GET /v1/products")).body;
  expect(providers).toEqual([]);
  expect(data[0]).toMatchObject({
    gives: { currency: "coins", amount: 50_000 },
    prices: [{ currency: "USD" }, { currency: "IRR", amount: 950_000 }],
  });
  for (const currency of ["coins", "cash"]) {
    const packs = data.filter(({ gives }) => gives.currency === currency);
    expect(packs).toHaveLength(4);
    for (const index of [0, 1]) {
      const rates = packs.map(({ gives, prices }) => gives.amount / prices[index].amount);
      expect(rates).toEqual([...new Set(rates)].sort((a, b) => a - b));
    }
  }
  const { status, body } = await server.send("POST /v1/players/ann/orders", {
    body: { product: "starter_pack" },
  });
  expect([status, body.detail]).toEqual([409, "Payments are off on this server."]);
  const { engine } = server;
  const chatWords = engine.features.flatMap(({ chat = [] }) => chat.map(({ name }) => name));
  expect(chatWords.filter((name) => /^plan\b|\b(packs?|pro|orders?)\b/.test(name))).toEqual([]);
});

test("a guest must save their account before buying", async () => {
  const { server, stripe } = await openStall();
  const client = server.client((await server.guest("Gus")).token);
  await refused(client.call(ORDERS, { product: "pro" }), "account_not_saved");
  expect(stripe.requests).toEqual([]);
  await client.call("PUT /v1/players/{id}/account", { username: "gus", password: "a long phrase" });
  expect(await client.call(ORDERS, { product: "pro" })).toMatchObject({ status: "pending" });
});

test("a player can't name a price, touch another's order, or use a route of staff's", async () => {
  const { server, ann } = await openStall();
  const order = await ann.order("zarinpal");
  const bob = buyerOf(await server.join("bob"));
  for (const act of [bob.see, bob.confirm, bob.cancel]) await refused(act(order), "unknown_order");
  for (const product of ["nothing", "constructor"]) {
    await refused(ann.order("stripe", product), "unknown_product");
  }
  await refused(ann.call(ORDERS, { product: "pro", amount: 1 }), "invalid_input");
  await refused(ann.call("PUT /v1/players/{id}", { name: "Ann", plan: "pro" }), "invalid_input");
  for (const route of [
    "POST /v1/players/{id}/plan",
    "PUT /v1/orders/{order}/refund",
    "GET /v1/orders",
    "GET /v1/flagged-orders",
    "DELETE /v1/flagged-orders/{order}",
  ]) {
    await refused(ann.call(route), "forbidden");
  }
  expect(await ann.see(order)).toMatchObject({ status: "pending" });
});

test.each(["stripe", "zarinpal"])("%s: one key gives one order and one checkout", async (id) => {
  const { ann } = await openStall();
  const again = () => ann.order(id, "pro", { key: "once" });
  const [first, ...others] = [...(await Promise.all([again(), again()])), await again()];
  expect(others).toEqual([first, first]);
  expect((await ann.call("GET /v1/players/{id}/orders")).data).toEqual([first]);
});

test.each(["stripe", "zarinpal"])("%s: a failed checkout can be tried again", async (id) => {
  const stall = await openStall();
  const send = () =>
    stall.server.send("POST /v1/players/ann/orders", {
      body: { product: "pro", provider: id },
      key: "k",
    });
  stall.stripe.isFailing = true;
  stall.zarinpal.intercept = () => [500, { error: {} }];
  expect(await send()).toMatchObject({ status: 502, body: { code: "provider_unavailable" } });
  expect(stall.server.errors).toHaveLength(1);
  stall.stripe.isFailing = false;
  stall.zarinpal.intercept = undefined;
  expect((await send()).body).toMatchObject({ status: "pending" });
});

test("a provider that never answers is given up on", async () => {
  const stall = await openStall({ timeoutMs: 30 });
  for (const id of ["stripe", "zarinpal"]) {
    stall[id].intercept = () => new Promise(() => undefined);
    await refused(stall.ann.order(id), "provider_unavailable");
  }
});

test("orders are limited by the hour, and listed a page at a time", async () => {
  const content = { settings: { payments: { ordersPerHour: 3 } } };
  const { server, ann } = await openStall({ content });
  const ids = [];
  while (ids.length < 3) ids.unshift((await ann.order("zarinpal")).id);
  await refused(ann.order("zarinpal"), "too_many_orders");
  server.clock.advance(HOUR);
  ids.unshift((await ann.order("zarinpal")).id);

  const first = await ann.call("GET /v1/players/{id}/orders", { limit: 3 });
  const second = await ann.call("GET /v1/players/{id}/orders", { cursor: first.next });
  expect([...first.data, ...second.data].map(({ id }) => id)).toEqual(ids);
});

test("orders that arrive together count against the limit", async () => {
  const { server, ann } = await openStall({
    content: { settings: { payments: { ordersPerHour: 3 } } },
  });
  const order = () => server.call(ORDERS, { product: "pro" }, { player: ann.id });
  const tries = await Promise.allSettled(Array.from({ length: 8 }, order));
  expect(tries.filter(({ reason }) => reason?.code === "too_many_orders")).toHaveLength(5);
});

test("a product goes to the provider that has its price", async () => {
  const content = { settings: { payments: { products: { pro: { price: { cents: null } } } } } };
  const { ann } = await openStall({ content });
  await refused(ann.order("stripe", "pro"), "not_sold_there");
  expect(await ann.order(undefined, "pro")).toMatchObject({ provider: "zarinpal" });
});

test("pro lasts 30 days, stacks, and makes the player and their card premium", async () => {
  const { server, stripe, ann, deliver } = await openStall();
  const buy = async () => deliver(stripe.pay(await ann.order("stripe", "pro")));
  const standing = async () => {
    const { plan, premium } = await ann.read();
    return [plan, premium, (await ann.call("GET /v1/players/{id}/card")).premium];
  };
  expect(await standing()).toEqual(["free", false, false]);
  await buy();
  server.clock.advance(10 * DAY);
  await buy();
  server.clock.advance(50 * DAY - 1);
  expect(await standing()).toEqual(["pro", true, true]);
  server.clock.advance(1);
  expect(await standing()).toEqual(["free", false, false]);

  server.clock.advance(5 * DAY);
  await buy();
  expect(Date.parse((await ann.read()).proUntil)).toBe(server.clock.now() + 30 * DAY);
});

test("a key can give and take days of pro, which allows an image of one's own", async () => {
  const hall = await openHall();
  const ann = await hall.join("ann");
  for (const [days, plan] of [
    [7, "pro"],
    [-7, "free"],
  ]) {
    await hall.call("POST /v1/players/{id}/plan", { days }, { player: "ann" });
    expect(await ann.read()).toMatchObject({ plan });
    expect((await ann.call("GET /v1/players/{id}/image")).mayUpload).toBe(plan === "pro");
  }
});

const selling = (currency) => ({
  settings: { payments: { products: { starter_pack: { gives: { currency } } } } },
});

test.each([
  [{ currencies: { coins: { transferable: true } } }, "coins: a currency cannot be both buyable"],
  [{ currencies: { cookies: { buyable: true } } }, "cookies: a currency cannot be both buyable"],
  [{ currencies: { cookies: { buyable: true, transferable: false } } }, "the Saucer plays for"],
  [selling("cookies"), 'starter_pack.gives.currency: the currency "cookies" is not buyable'],
  [selling("gems"), 'there is no currency "gems"'],
  [{ settings: { payments: { products: { pro: { price: { toman: 100_000_001 } } } } } }, "toman"],
])("content is refused: %j", (content, message) => {
  expect(() => compileContent(builtInFeatures, content)).toThrow(message);
});

test("Stripe's key is no use without its webhook secret", () => {
  expect(() => paymentOptionsOf({ stripeSecretKey: "sk_test_x" })).toThrow("STRIPE_WEBHOOK_SECRET");
});
