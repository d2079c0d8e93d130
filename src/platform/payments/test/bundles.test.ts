import { expect, test } from "vitest";
import { openStall } from "../../../../test/support/payments.ts";
import { ROGUELITE } from "../../../../test/support/roguelite.ts";
import { codeOf } from "../../../../test/support/workshop.ts";
import { command, compileContent, Nothing } from "../../../engine/index.ts";
import { knownFeatures } from "../../../guildhall.ts";
import { orders } from "../orders.ts";

const KIT = { cash: 200, chest: 4, sword: 1 };
const selling = (gives) => ({
  ...ROGUELITE,
  features: ["payments"],
  settings: { payments: { products: { kit: { name: "Kit", gives, price: { cents: 400 } } } } },
});

async function paid(gives) {
  const stall = await openStall({ content: selling(gives) });
  const order = await stall.ann.order("stripe", "kit");
  const payment = stall.stripe.pay(order);
  for (const event of [payment, payment]) await stall.deliver(event);
  return { ...stall, order };
}

test("a bundle is given once, and refunds take back what is left and flag the rest", async () => {
  const { server, stripe, ann, order, deliver, flagged } = await paid(KIT);
  expect((await ann.see(order)).gained).toEqual(KIT);
  expect(await codeOf(ann.order("stripe", "kit"))).toBe("already_owned");
  await ann.call("POST /v1/players/{id}/items/{item}/uses", { item: "chest", count: 1 });

  await deliver(stripe.refund(order, 200));
  expect((await ann.see(order)).gained).toEqual({ cash: 100, chest: 2, sword: 1 });
  expect(await flagged()).toEqual([]);
  await deliver(stripe.refund(order, 200));
  const [{ flag, owedParts }] = await flagged();
  expect([flag, owedParts]).toEqual(["shortfall", { chest: 1 }]);
  const { balances, items, stock } = await ann.read();
  expect([balances.cash, items.includes("sword"), stock.chest ?? 0]).toEqual([0, false, 0]);
  await server.expectCleanAudit();
});

test("a table is named before the sale and rolled once, and XP is not taken back", async () => {
  const { server, stripe, ann, order, deliver, flagged } = await paid({ chest_drops: 10, xp: 5 });
  const { data } = await ann.call("GET /v1/products");
  expect(data.find(({ id }) => id === "kit").loot).toEqual(["chest_drops"]);
  const { gained } = await ann.see(order);
  expect(gained.iron).toBeGreaterThanOrEqual(10);
  await deliver(stripe.refund(order, 1));
  expect((await ann.read()).stock.iron).toBe(gained.iron);
  await deliver(stripe.refund(order, 399));
  expect((await flagged())[0].owedParts).toEqual({ xp: 5 });
  await server.expectCleanAudit();
});

test("an item that its buyer got while paying is flagged as undelivered", async () => {
  const { server, stripe, ann, deliver, flagged } = await openStall({ content: selling(KIT) });
  const order = await ann.order("stripe", "kit");
  await server.call("POST /v1/players/{id}/items", { item: "sword" }, { player: "ann" });
  await deliver(stripe.pay(order));
  expect(await flagged()).toMatchObject([{ flag: "undelivered", owedParts: { sword: -1 } }]);
  await deliver(stripe.refund(order, 400));
  expect(await flagged()).toEqual([]);
  expect((await ann.read()).items).toContain("sword");
  await server.expectCleanAudit();
});

test("the audit names an item that an order gave twice", async () => {
  const { server, order } = await paid(KIT);
  async function run(ctx) {
    const { id } = await ctx.get(orders, order.id);
    await ctx.give({ chest: 4 }, { reason: `order:${id}`, subject: "player:ann" });
    return {};
  }
  await server.call(
    command({ name: "plant", access: "key", input: Nothing, result: Nothing, run }),
    {},
  );
  expect(JSON.stringify(await server.engine.audit("default"))).toContain(
    `Order ${order.id} gave 4 chest, but the ledger has 8`,
  );
});

test("a product's bundle is checked, and the proofs are told of it", () => {
  const compile = (gives) => compileContent(knownFeatures(), selling(gives));
  expect(() => compile({ gold: 1 })).toThrow('kit.gives.gold: the currency "gold" is not buyable');
  expect(() => compile({ sword: 2 })).toThrow("only a consumable comes in numbers");
  expect(() => compile({ chset: 1 })).toThrow('did you mean "chest"');
  const content = compile(KIT);
  const { economy } = content.features.find(({ id }) => id === "payments");
  expect(economy(content).soldForMoney).toEqual([KIT]);
});
