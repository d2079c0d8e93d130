import { expect, test } from "vitest";
import { compileContent, DAY, MINUTE } from "../../../engine/index.ts";
import { builtInFeatures } from "../../../features.ts";
import { onBothDatabases } from "../../../../test/support/databases.ts";
import { openHall, openServer } from "../../../../test/support/hall.ts";
import { ROGUELITE } from "../../../../test/support/roguelite.ts";

const TAKE = "POST /v1/players/{id}/offers/{offer}";
const RESTOCK = "POST /v1/staff/offers/{offer}/restocks";

const withOffers = (offers, more = {}) => ({
  ...ROGUELITE,
  offers: { ...ROGUELITE.offers, ...offers },
  ...more,
});
const offersOf = async (player) => (await player.call("GET /v1/players/{id}/offers")).data;
const viewOf = async (player, id) => (await offersOf(player)).find((offer) => offer.id === id);
const codeOf = (call) =>
  call.then(
    () => "taken",
    ({ code }) => code,
  );
const take = (player, offer, more) => codeOf(player.call(TAKE, { offer, ...more }));

async function rich(hall, id = "ann") {
  const player = await hall.join(id);
  await player.grant(10_000, "gold");
  return player;
}

test("an offer takes its whole cost or nothing, and is refused once it has nothing new", async () => {
  const stats = { ...ROGUELITE.stats, taken: { on: "offer_taken", fold: "count" } };
  const hall = await openHall({ content: withOffers({}, { stats }) });
  const ann = await rich(hall);
  expect(await take(ann, "forge")).toBe("not_enough_items");
  expect((await viewOf(ann, "forge")).lacking).toEqual({ iron: 10 });
  expect((await ann.call(TAKE, { offer: "ingots", count: 2 })).result).toEqual({
    paid: { gold: 1800 },
    gained: { iron: 100 },
  });
  expect(await take(ann, "forge", { count: 2 })).toBe("one_at_a_time");
  expect(await take(ann, "forge")).toBe("taken");
  expect(await take(ann, "forge")).toBe("already_owned");
  for (const count of [0, -1, 1.5, 1e18]) {
    expect(await take(ann, "ingots", { count })).toBe("invalid_input");
  }
  expect(await take(ann, "constructor")).toBe("unknown_offer");
  expect(await ann.read()).toMatchObject({
    balances: { gold: 7700 },
    stock: { iron: 90 },
    stats: { taken: 3 },
  });
  const { data } = await ann.call("GET /v1/players/{id}/ledger");
  expect(data[0].label).toBe("Offer: Forge a sword");
  await hall.expectCleanAudit();
});

test("a limit starts afresh with its period, but not with a deletion", async () => {
  const daily = { name: "Daily", gives: { gold: 5 }, limit: { count: 2, per: "day" } };
  const hall = await openHall({ content: withOffers({ daily }) });
  let ann = await rich(hall);
  expect(await take(ann, "daily", { count: 3 })).toBe("limit_reached");
  await ann.call(TAKE, { offer: "daily", count: 2 });
  await ann.call(TAKE, { offer: "starter" });
  expect((await ann.chat(".offers take daily")).text).toContain("starts afresh in 12 hours");

  await hall.call("DELETE /v1/players/{id}", {}, { player: "ann" });
  ann = await rich(hall);
  expect([await take(ann, "daily"), await take(ann, "starter")]).toEqual([
    "limit_reached",
    "limit_reached",
  ]);
  hall.clock.advance(DAY);
  expect([await take(ann, "daily"), await take(ann, "starter")]).toEqual([
    "taken",
    "limit_reached",
  ]);
});

test("dates and requirements must all hold", async () => {
  const veteran = {
    name: "Veteran",
    gives: { xp: 5 },
    requires: [{ stat: "depth_total", goal: 30 }, { owns: "chest" }],
    from: "2030-03-02T00:00:00Z",
    until: "2030-03-03T00:00:00Z",
  };
  const hall = await openHall({ content: withOffers({ veteran }) });
  const ann = await rich(hall);
  const run = { type: "run_finished", data: { depth: 30, hero: "witch" } };
  await hall.call("POST /v1/players/{id}/events", run, { player: "ann" });
  expect(await viewOf(ann, "veteran")).toBeUndefined();
  hall.clock.advance(DAY);
  expect((await viewOf(ann, "veteran")).requires.map(({ met }) => met)).toEqual([true, false]);
  expect((await ann.chat(".offers show veteran")).text).toContain("🔒 Own Chest");
  expect(await take(ann, "veteran")).toBe("not_for_sale");
  expect((await ann.chat(".offers take veteran")).text).toMatch(/Veteran is locked.*: Own Chest/);
  await ann.call(TAKE, { offer: "starter" });
  expect(await take(ann, "veteran")).toBe("taken");
  hall.clock.advance(DAY);
  expect((await ann.chat(".offers take veteran")).text).toContain("Veteran is not on sale");
});

test("a sale cuts currencies alone, and a button from it charges nothing once it is over", async () => {
  const noon = {
    name: "Noon",
    every: "day",
    at: "12:00",
    hours: 1,
    percentOff: 25,
    offers: ["forge", "ingots"],
  };
  const hall = await openHall({ content: withOffers({}, { sales: { noon } }) });
  const ann = await rich(hall);
  expect((await viewOf(ann, "forge")).cost).toEqual({ iron: 10, gold: 375 });
  const [[{ command }]] = (await ann.chat(".offers show ingots")).buttons;
  expect((await ann.chat(command)).text).toContain("You paid 675 Gold");
  hall.clock.advance(60 * MINUTE);
  expect((await ann.chat(command)).text).toContain("Nothing was charged");
  expect((await ann.read()).balances.gold).toBe(9325);
});

test("a shop picks alike for all and after a restart, and sells only its picks", async () => {
  const from = [..."abcdefgh"];
  const offers = Object.fromEntries(from.map((id) => [id, { name: id, gives: { xp: 1 } }]));
  const shops = { today: { name: "Today", every: "day", pick: 2, from } };
  let hall = await openHall({ content: { ...ROGUELITE, offers, shops } });
  const picksOf = async (id) => (await offersOf(hall.as(id))).map((offer) => offer.id);
  await Promise.all([hall.join("ann"), hall.join("bob")]);
  const picks = await picksOf("ann");
  expect(picks).toHaveLength(2);
  hall = await hall.restart();
  expect(await picksOf("bob")).toEqual(picks);
  for (const id of from) {
    expect(await take(hall.as("ann"), id)).toBe(picks.includes(id) ? "taken" : "not_for_sale");
  }
  const seen = new Set();
  for (let day = 0; day < 30; day++) {
    hall.clock.advance(DAY);
    for (const id of await picksOf("ann")) seen.add(id);
  }
  expect(seen.size).toBe(8);
});

onBothDatabases("stock", (kind) => {
  test("its last unit has one winner between two engines, and staff can add more", async () => {
    const hall = await openHall({ kind, content: ROGUELITE });
    const other = await openHall({
      database: hall.database,
      clock: hall.clock,
      content: ROGUELITE,
    });
    const ids = Array.from({ length: 12 }, (_, n) => `p${n}`);
    for (const id of ids) await rich(hall, id);
    await hall.as("p0").call(TAKE, { offer: "ingots", count: 2 });
    const codes = await Promise.all(
      ids.map((id, n) => take((n % 2 ? hall : other).as(id), "ingots")),
    );
    expect(codes.toSorted()).toEqual([...Array(11).fill("sold_out"), "taken"]);

    await expect(
      hall.as("p0").call(RESTOCK, { offer: "ingots", count: 1, reason: "More" }),
    ).rejects.toThrow("forbidden");
    await hall.call(RESTOCK, { offer: "ingots", count: 4, reason: "More" });
    expect(await take(other.as("p1"), "ingots")).toBe("taken");
    const { data } = await other.call("GET /v1/staff/offers", {});
    expect(data[0]).toMatchObject({ id: "ingots", stock: { sold: 4, left: 3 } });
    await hall.expectCleanAudit();
  });
});

test("odds are shown before a chest is bought, and follow the player's own rolls", async () => {
  const server = await openServer({ content: ROGUELITE });
  const ann = await rich(server);
  const { body } = await server.send("GET /v1/loot/chest_drops", { token: null });
  const overall = 0.05 / (1 - 0.95 ** 10);
  expect(body.drops[1]).toEqual({
    gives: { iron: 10 },
    chance: 0.05,
    overall: expect.closeTo(overall, 9),
  });
  expect((await ann.chat(".offers show starter pack")).fields[0].value).toBe(
    "30–50 Gold · 95% · 87.54% with pity\n10 × Iron · 5% · 12.46% with pity · Due within 10 of your rolls (pity 10)",
  );
  const [[open]] = (await ann.chat(".offers take starter pack")).buttons;
  expect((await ann.chat(open.command)).text).toMatch(/You got \d\d Gold/);
  expect((await ann.chat(".loot chest")).fields[0].value).toContain("Due within 9");
  const inspected = await server.send("GET /v1/staff/players/ann/loot");
  expect(inspected.body.data).toMatchObject([{ id: "chest_drops", drops: [{}, { dueIn: 9 }] }]);
  expect((await server.send("POST /v1/players/ann/offers/starter", { body: {} })).status).toBe(409);
});

test("chat shows an offer by its name, and says how many of an item it takes", async () => {
  const ann = await rich(await openHall({ content: ROGUELITE }));
  expect((await ann.chat(".offers starter pack")).text).toContain("Once only");
  expect((await ann.chat(".offers 1")).title).toBe("Offers");
  expect((await ann.chat(".offers take forge")).text).toBe(
    "That takes 10 × Iron, and you have none.",
  );
});

test.each([
  [{}, []],
  [{ payouts: { smelt: { on: "item_used", where: { item: "chest" }, xp: 1 } } }, []],
  [{ payouts: { smelt: { on: "item_used", where: { item: "iron" }, xp: 1 } } }, ["use iron"]],
  [{ stats: { ...ROGUELITE.stats, used: { on: "item_used", fold: "count" } } }, ["use iron"]],
])("an ingredient is offered for use only if that has an effect, %#", async (more, commands) => {
  const ann = await rich(await openHall({ content: { ...ROGUELITE, ...more } }));
  await take(ann, "ingots");
  const { selects } = await ann.chat(".use");
  expect(selects.flatMap(({ options }) => options.map(({ command }) => command))).toEqual(commands);
});

test("the balance in chat tells when energy comes back", async () => {
  const hall = await openHall({ content: ROGUELITE });
  const ann = await hall.join("ann");
  await ann.grant(-2, "energy");
  hall.clock.advance(5 * MINUTE);
  expect((await ann.chat(".balance")).fields[1].value).toMatch(
    /3 \/ 5\n\+1 in 15 minutes, full in 35 minutes$/,
  );
});

test("a realm with no offers or loot is not told of them", async () => {
  const hall = await openHall({ content: { features: [] } });
  const { features } = await hall.call("GET /v1/realm", {});
  expect(features.filter((id) => ["offers", "loot", "daily_shelf"].includes(id))).toEqual([]);
  expect(JSON.stringify(await (await hall.join("ann")).chat(".help"))).not.toMatch(/offers|loot/i);
});

test("the built-in shelf gives way to a file that changes its items or takes its ids", () => {
  const shelfOf = (own) => compileContent(builtInFeatures, own);
  const usual = shelfOf({});
  expect(usual.offers.get("shelf_picture1")).toMatchObject({
    cost: { coins: 900 },
    gives: { picture1: 1 },
  });
  expect([...usual.offers.keys()]).toEqual(usual.shops.get("daily_shelf").from);

  const changed = shelfOf({
    currencies: { picture3: { name: "Third" } },
    items: { picture1: null, picture2: { price: { coins: 5 } }, picture4: { name: "Star" } },
  });
  expect([1, 2, 3, 4].map((n) => changed.offers.get(`shelf_picture${n}`)?.name.en)).toEqual([
    undefined,
    undefined,
    undefined,
    "Star",
  ]);
  expect(shelfOf({ shops: { daily_shelf: { pick: 6 } } }).shops.get("daily_shelf").pick).toBe(6);
  expect(shelfOf({ shops: { daily_shelf: null } }).offers.size).toBe(0);
  expect(shelfOf({ events: { offer_taken: { job: "integer" } } }).offers.size).toBe(0);
});

test("an offer of one item for one currency counts as a purchase, and a craft does not", async () => {
  const stats = { ...ROGUELITE.stats, spent: { on: "item_bought", fold: "sum", of: "price" } };
  const ann = await rich(await openHall({ content: withOffers({}, { stats }) }));
  await ann.call(TAKE, { offer: "ingots", count: 2 });
  await ann.call(TAKE, { offer: "forge" });
  expect((await ann.read()).stats.spent).toBe(1800);
});

test("a clock that is set back over midnight renews no limit", async () => {
  const daily = { name: "Daily", gives: { gold: 5 }, limit: { count: 1, per: "day" } };
  const hall = await openHall({ content: withOffers({ daily }) });
  const ann = await hall.join("ann");
  hall.clock.set("2030-03-02T00:00:01Z");
  expect(await take(ann, "daily")).toBe("taken");
  hall.clock.set("2030-03-01T23:59:59Z");
  expect(await take(ann, "daily")).toBe("limit_reached");
});

test("a table that is reached by many ways is looked at once", async () => {
  const table = (gives) => ({ drops: [1, 2].map((weight) => ({ weight, gives })) });
  const loot = { ...ROGUELITE.loot, t40: table({ sword: 1 }) };
  for (let at = 0; at < 40; at++) loot[`t${at}`] = table({ [`t${at + 1}`]: 1 });
  const deep = { name: "Deep", gives: { t0: 1 } };
  const ann = await rich(await openHall({ content: withOffers({ deep }, { loot }) }));
  expect([await take(ann, "deep"), await take(ann, "deep")]).toEqual(["taken", "already_owned"]);
});

test("offers are refused beside a feature's own event of their event's id", () => {
  const jobs = { id: "jobs", content: { events: { offer_taken: { job: "integer" } } } };
  expect(() =>
    compileContent([...builtInFeatures, jobs], { offers: { x: { name: "X", gives: { xp: 1 } } } }),
  ).toThrow("offers send this event");
});
