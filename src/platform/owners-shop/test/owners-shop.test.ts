import { expect, test } from "vitest";
import { describePlan } from "../../../adapters/cli/plans.ts";
import { between, pick, seededRandom } from "../../../engine/index.ts";
import { openHall, openServer } from "../../../../test/support/hall.ts";
import { freeId } from "../rules/ids.ts";

const OFFER = "PUT /v1/staff/offers/{offer}";
const TAKE = "POST /v1/players/{id}/offers/{offer}";
const PRIZE = "PUT /v1/staff/prizes/{prize}";
const ITEM = "PUT /v1/staff/items/{item}";
const PRICE = "PUT /v1/staff/items/{item}/price";

const codeOf = (call) =>
  call.then(
    () => "ok",
    ({ code }) => code,
  );
const waiting = async (hall) => (await hall.call("GET /v1/staff/prizes", {})).data;
const coinsOf = async (player) => (await player.read()).balances.coins;
const letterOf = async (player) => (await player.call("GET /v1/players/{id}/inbox")).data[0].text;

test("the last prize goes to one of those who race for it, and a refund puts it back", async () => {
  const hall = await openServer();
  const body = { name: "Pizza", cost: { coins: 400 }, stock: 1, limit: { count: 1 }, prize: true };
  expect((await hall.send("PUT /v1/staff/offers/pizza", { body })).body.warning).toBeNull();
  const racers = await Promise.all(["ann", "bob", "cyd", "dan"].map((id) => hall.join(id)));
  const tries = await Promise.all(
    racers.map((each) => codeOf(each.call(TAKE, { offer: "pizza" }))),
  );
  expect(tries.toSorted()).toEqual(["ok", "sold_out", "sold_out", "sold_out"]);
  const buyer = racers[tries.indexOf("ok")];
  const { data } = (await hall.send("GET /v1/staff/prizes")).body;
  expect(data).toMatchObject([{ offer: "pizza", player: buyer.id }]);
  expect(await coinsOf(buyer)).toBe(600);
  await hall.expectCleanAudit();

  const settle = (id, outcome) => hall.send(`PUT /v1/staff/prizes/${id}`, { body: { outcome } });
  const both = await Promise.all([settle(data[0].id, "refunded"), settle(data[0].id, "refunded")]);
  expect(both.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await settle(data[0].id, "delivered")).status).toBe(409);
  expect((await settle("nothing", "delivered")).status).toBe(404);
  expect([await coinsOf(buyer), await letterOf(buyer)]).toEqual([
    1000,
    expect.stringContaining("payment back"),
  ]);

  await buyer.call(TAKE, { offer: "pizza" });
  await hall.stop();
  const again = await hall.restart();
  const freeze = (frozen) =>
    again.call("PUT /v1/staff/players/{id}/frozen", { frozen }, { player: buyer.id });
  await freeze(true);
  const [{ id, playerFrozen }] = await waiting(again);
  expect(playerFrozen).toBe(true);
  await freeze(false);
  await again.call(PRIZE, { prize: id, outcome: "delivered" });
  const same = again.as(buyer.id);
  expect([await coinsOf(same), await letterOf(same)]).toEqual([
    600,
    expect.stringContaining("delivered"),
  ]);
  expect(await codeOf(same.call(TAKE, { offer: "pizza" }))).toBe("limit_reached");
  expect(JSON.stringify(await same.chat(".inventory"))).toContain("Pizza · Delivered");
  expect(await codeOf(same.call("GET /v1/staff/prizes"))).toBe("forbidden");
  await again.expectCleanAudit();
});

test("what would break the economy or names nothing real is refused, and nothing is saved", async () => {
  const hall = await openHall();
  const refusalOf = (terms) => codeOf(hall.call(OFFER, { offer: "deal", name: "Deal", ...terms }));
  await hall.call(ITEM, { item: "key", name: "Key", price: { coins: 100 }, gives: { coins: 60 } });
  expect([
    await refusalOf({ cost: { coins: 5 }, gives: { coins: 6 } }),
    await refusalOf({ cost: { coins: 50 }, gives: { key: 1 } }),
    await refusalOf({ cost: { coins: 500 }, gives: { cookies: 1 }, limit: 1 }),
    await codeOf(hall.call(PRICE, { item: "key", price: { coins: 59 } })),
    await refusalOf({ cost: { shells: 5 }, prize: true }),
    await refusalOf({ cost: { coins: 5 } }),
    await refusalOf({ cost: { coins: 5 }, prize: true, requires: [{ owns: "moon" }] }),
    await refusalOf({ cost: { coins: 5 }, prize: true, emoji: "pizza" }),
    await codeOf(hall.call(ITEM, { item: "picture7", name: "Mine" })),
  ]).toEqual([
    ...Array(4).fill("unsound_economy"),
    ...Array(3).fill("invalid_definition"),
    "invalid_input",
    "item_id_taken",
  ]);
  expect((await hall.engine.content("default")).offers.has("deal")).toBe(false);
  const { warning } = await hall.call(OFFER, {
    offer: "nitro",
    name: "Nitro",
    cost: { cookies: 9 },
    prize: true,
  });
  expect(warning).toContain("gambling");
});

test("staff's items, offers and prices come first in the shop, and outlast a change of content", async () => {
  const hall = await openHall();
  const boss = await hall.join("boss");
  await hall.call("PUT /v1/staff/members/{id}", { role: "admin" }, { player: "boss" });
  await boss.chat(".shop-admin item Golden key | 100 | coins | 🔑");
  await boss.chat(".shop-admin sell-bundle Key ring 250 | 3 golden key + 10 xp | coins");
  await boss.chat(".shop-admin edit Key ring | | 200");
  const content = await hall.engine.content("default");
  const shelved = [...content.offers.keys()].find((id) => id.startsWith("shelf_"));
  const item = shelved.replace("shelf_", "");
  await boss.chat(`.shop-admin price ${item} 7`);

  const next = await hall.restart({ content: { currencies: { gems: { name: "Gems" } } } });
  const ann = await next.join("ann");
  const { fields } = await ann.chat(".shop");
  expect(fields.slice(0, 2).map(({ name }) => name)).toEqual(["Key ring", "Server items"]);
  expect((await ann.call(TAKE, { offer: "key_ring" })).result).toEqual({
    paid: { coins: 200 },
    gained: { golden_key: 3, xp: 10 },
  });
  expect((await ann.call("POST /v1/players/{id}/purchases", { item })).result.price).toBe(7);
  expect((await next.engine.content("default")).offers.get(shelved).retired).toBe(true);

  await next.call("DELETE /v1/staff/offers/{offer}", { offer: "key_ring" });
  await next.call("DELETE /v1/staff/items/{item}", { item: "golden_key" });
  await next.call(PRICE, { item, price: null });
  expect(await codeOf(ann.call(TAKE, { offer: "key_ring" }))).toBe("not_for_sale");
  expect((await ann.chat(".buy golden key")).refusal.code).toBe("not_for_sale");
  expect(JSON.stringify(await ann.chat(".inventory server items"))).toContain("🔑 Golden key");
  const { items, offers } = await next.engine.content("default");
  expect([items.get(item).price, offers.get(shelved).retired]).toEqual([
    content.items.get(item).price,
    undefined,
  ]);
  const { data: log } = await next.call("GET /v1/staff/log", {});
  expect(log.map(({ line }) => line)).toContain("Set the offer “Key ring”");
  await next.expectCleanAudit();
});

test("prizes keep their stock and their escrow right through purchases, refunds and deletions", async () => {
  const hall = await openHall({
    content: { items: { gem: { name: "Gem", slot: "gems", consumable: true } } },
  });
  await hall.call(OFFER, {
    offer: "mug",
    name: "Mug",
    cost: { coins: 90, gem: 1 },
    prize: true,
    stock: 12,
  });
  const random = seededRandom(5);
  const join = async (id) => {
    await hall.join(id);
    await hall.call("POST /v1/players/{id}/items", { item: "gem", count: 4 }, { player: id });
    return id;
  };
  const players = [await join("a"), await join("b"), await join("c")];
  let delivered = 0;
  for (let step = 0; step < 60; step++) {
    const [prize] = await waiting(hall);
    const deed = between(random, 0, 9);
    if (deed < 5 || !prize)
      await codeOf(hall.as(pick(random, players)).call(TAKE, { offer: "mug" }));
    else if (deed < 9) {
      const outcome = deed < 8 ? "refunded" : "delivered";
      await hall.call(PRIZE, { prize: prize.id, outcome });
      delivered += Number(outcome === "delivered");
    } else {
      await hall.call("DELETE /v1/staff/players/{id}", {}, { player: prize.player });
      players[players.indexOf(prize.player)] = await join(`p${step}`);
    }
    const [{ stock }] = (await hall.call("GET /v1/staff/offers", { limit: 1 })).data;
    expect(stock.sold, `step ${step}`).toBe(delivered + (await waiting(hall)).length);
  }
  expect(delivered).toBeGreaterThan(0);
  await hall.expectCleanAudit();
});

test.each([
  ["Café night!", "cafe_night"],
  ["3 wishes", "wishes"],
  ["پیتزا", "offer"],
  ["Taken", "taken_2"],
  ["Constructor", "constructor_2"],
])("%s gets the id %s", (name, id) => {
  expect(freeId(name, "offer", (each) => each === "taken")).toBe(id);
});

test("a plan names staff's offers, and says where to mend one that it would break", async () => {
  const content = { currencies: { gems: { name: "Gems" } } };
  const hall = await openHall({ content });
  await hall.call(OFFER, { offer: "pizza", name: "Pizza", cost: { gems: 4 }, prize: true });
  const planOf = async (wanted) =>
    describePlan((await hall.engine.contents.propose("default", wanted)).plan);
  expect(await planOf(content)).toMatch(/defined by staff, and kept: offers\.pizza$/);
  expect(await planOf({})).toMatch(/offers\.pizza.*in Discord or the console/);
});

test("no button or command uses up an item of staff's that gives nothing", async () => {
  const hall = await openHall();
  await hall.call(ITEM, { item: "key", name: "Key", price: { coins: 5 } });
  await hall.call(ITEM, { item: "cake", name: "Cake", price: { coins: 5 }, gives: { xp: 1 } });
  const ann = await hall.join("ann");
  const usesAfter = async (text) =>
    (await ann.chat(text)).buttons.flat().filter(({ command }) => command.startsWith("use "));
  expect(await usesAfter(".buy key")).toEqual([]);
  expect(await usesAfter(".buy cake")).toMatchObject([{ command: "use cake" }]);
  expect((await ann.chat(".use key")).text).toContain("would only throw it away");
  expect((await ann.read()).stock.key).toBe(1);
});

test("chat's queue marks a frozen winner, and dismissed staff hear of no more prizes", async () => {
  const hall = await openHall();
  const [ann, bob, cat] = await Promise.all(["ann", "bob", "cat"].map((id) => hall.join(id)));
  await hall.call("PUT /v1/staff/members/{id}", { role: "owner" }, { player: ann.id });
  await hall.call("PUT /v1/staff/members/{id}", { role: "admin" }, { player: bob.id });
  await bob.chat(".shop-admin sell-prize Pizza 5");
  await hall.call("DELETE /v1/staff/members/{id}", {}, { player: bob.id });
  await cat.grant(5, "cookies");
  await cat.call(TAKE, { offer: "pizza" });
  const notices = await hall.engine.store.reader("default").notices(0, 1000);
  const told = notices.filter(({ type }) => type === "prize_waiting");
  expect(told.map(({ recipient }) => recipient)).toEqual([ann.id]);

  await hall.call("PUT /v1/staff/players/{id}/frozen", { frozen: true }, { player: cat.id });
  expect((await ann.chat(".shop-admin prizes")).fields[0].value).toContain("frozen");
});
