import { expect, test } from "vitest";
import { describePlan } from "../../../adapters/cli/plans.ts";
import { DAY } from "../../../engine/index.ts";
import { onBothDatabases, rawSql } from "../../../../test/support/databases.ts";
import { openHall, openServer } from "../../../../test/support/hall.ts";
import { withStaff } from "../../../../test/support/staff.ts";
import { codeOf, tally, times } from "../../../../test/support/workshop.ts";
import { feeOf } from "../rules/fee.ts";
import { BUY, CANCEL, giveItem, LIST, openMarket, REVERSE, trader, TRADING } from "./trading.ts";

const UNTOUCHED = { gold: 1000, iron: 20 };

const onSale = async (player, search) =>
  (await player.call("GET /v1/listings", search)).data.map(({ id }) => id);

async function apply(hall, content) {
  await hall.engine.contents.apply(await hall.engine.contents.propose("default", content));
  await hall.engine.fireTimers();
}

test.each([
  [19, 5, 0],
  [199, 5, 9],
  [1000, 2.3, 23],
  [999_999_999_999_999, 50, 499_999_999_999_999],
])("the fee on %i at %d%% is %i", (price, percent, fee) => {
  expect(feeOf(price, percent)).toBe(fee);
});

test("a lot waits in escrow, and its buyer pays the seller, who pays the fee", async () => {
  const { hall, ann, bob } = await openMarket({}, { open: openServer });
  const [dear, cheap] = [await ann.list(2, 100), await ann.list(10, 199)];
  const last = await ann.list(1, 2000);
  expect(await ann.holds()).toEqual({ gold: 1000, iron: 7 });
  expect(await onSale(bob)).toEqual([last, cheap, dear]);
  expect(await onSale(bob, { item: "iron" })).toEqual([cheap, dear, last]);
  expect(await codeOf(ann.buy(cheap))).toBe("own_listing");
  expect(await codeOf(bob.buy(last))).toBe("insufficient_funds");
  expect(await codeOf(bob.call(CANCEL, { listing: cheap }))).toBe("not_own_listing");

  const buy = () => hall.send(`POST /v1/players/bob/listings/${cheap}/purchases`, { body: {} });
  expect((await buy()).body.result).toEqual({ paid: { gold: 199 }, gained: { iron: 10 } });
  expect((await buy()).status).toBe(409);
  expect(await codeOf(bob.buy("999999"))).toBe("unknown_listing");
  await ann.call(CANCEL, { listing: dear });
  expect(await ann.holds()).toEqual({ gold: 1190, iron: 9 });
  expect(await bob.holds()).toEqual({ gold: 801, iron: 30 });
  expect((await ann.inbox()).map(({ text }) => text)).toEqual([
    "You sold 10 × Iron for 199 Gold. The fee was 9.",
  ]);
  await hall.expectCleanAudit();
});

test("a bad count, price or item changes nothing", async () => {
  const { hall, ann } = await openMarket({}, { open: openServer });
  await giveItem(hall, "ann", "sword");
  const before = await hall.engine.store.reader("default").sequence();
  for (const field of ["count", "price"]) {
    for (const bad of [0, -1, 1.5, 1e15 + 1, 1e300, "3", null]) {
      const body = { item: "iron", count: 1, price: 20, [field]: bad };
      const reply = await hall.send("POST /v1/players/ann/listings", { body });
      expect([reply.status, reply.body.detail]).toEqual([400, expect.stringContaining(field)]);
    }
  }
  expect(await hall.engine.store.reader("default").sequence()).toBe(before);

  expect(await codeOf(ann.list(21, 500))).toBe("not_enough_items");
  expect(await codeOf(ann.list(1e15, 1e15))).toBe("not_enough_items");
  expect(await codeOf(ann.list(2, 5, "sword"))).toBe("not_consumable");
  expect(await codeOf(ann.list(1, 5, "chest"))).toBe("not_tradable");
  expect(await codeOf(ann.list(1, 5, "constructor"))).toBe("unknown_item");
  expect([await ann.holds(), await onSale(ann)]).toEqual([UNTOUCHED, []]);
});

test("a player has twenty listings at most, even when they all come at once", async () => {
  const { hall, ann } = await openMarket();
  await giveItem(hall, "ann", "iron", 5);
  const codes = await times(25, () => codeOf(ann.list(1, 20)));
  expect(tally(codes)).toEqual({ ok: 20, too_many_listings: 5 });
});

onBothDatabases("one listing", (kind) => {
  test("has one winner among buyers on two engines, and among a buyer and its seller", async () => {
    const { hall, ann } = await openMarket({}, { kind });
    const other = await openHall({ database: hall.database, clock: hall.clock, content: TRADING });
    const buyers = await times(12, (n) => trader(hall, `p${n}`));
    const listing = await ann.list(10, 200);
    const codes = await times(12, (n) =>
      codeOf((n % 2 ? hall : other).as(`p${n}`).call(BUY, { listing })),
    );
    expect(tally(codes)).toEqual({ ok: 1, listing_gone: 11 });
    expect(await times(12, (n) => buyers[n].holds())).toEqual(
      codes.map((code) => (code === "ok" ? { gold: 800, iron: 30 } : UNTOUCHED)),
    );
    expect(await ann.holds()).toEqual({ gold: 1190, iron: 10 });

    const second = { listing: await ann.list(10, 200) };
    const rivals = [other.as("bob").call(BUY, second), ann.call(CANCEL, second)];
    expect(tally(await Promise.all(rivals.map(codeOf)))).toEqual({ ok: 1, listing_gone: 1 });
    await hall.expectCleanAudit();
  });
});

test("a listing cannot be bought once its time is up, and comes back after a restart", async () => {
  const { hall, ann, bob } = await openMarket();
  const listing = await ann.list(10, 200);
  hall.clock.advance(7 * DAY - 1);
  expect(await onSale(bob)).toEqual([listing]);
  hall.clock.advance(1);
  expect([await onSale(bob), await codeOf(bob.buy(listing))]).toEqual([[], "listing_gone"]);
  const again = await hall.restart();
  await again.engine.fireTimers();
  expect((await again.as("ann").read()).stock.iron).toBe(20);
  expect(JSON.stringify(await again.as("ann").chat(".inbox"))).toContain("expired");
  await again.expectCleanAudit();
});

test("an item that is held once is not bought twice, and waits for a seller who has another", async () => {
  const { hall, ann, bob } = await openMarket();
  await times(2, (n) => giveItem(hall, ["ann", "bob"][n], "sword"));
  const listing = await ann.list(1, 50, "sword");
  expect(await codeOf(bob.buy(listing))).toBe("already_owned");
  await giveItem(hall, "ann", "sword");
  expect((await ann.call(CANCEL, { listing })).result.inInbox).toBe(true);
  const [{ id: message }] = await ann.inbox();
  const claim = () => ann.call("POST /v1/players/{id}/inbox/{message}/claims", { message });
  expect(await codeOf(claim())).toBe("already_owned");
  expect((await ann.chat(".inbox claim")).text).toContain("You can hold only one Sword");
  await ann.list(1, 50, "sword");
  expect((await claim()).result.gained).toEqual({ sword: 1 });
  await hall.expectCleanAudit();
});

test("passing an item back and forth earns once", async () => {
  const stats = {
    ...TRADING.stats,
    swords: { on: "item_gained", where: { item: "sword" }, fold: "count" },
  };
  const { hall, ann, bob } = await openMarket({ stats });
  await giveItem(hall, "ann", "sword");
  for (let round = 0; round < 3; round++) {
    await bob.buy(await ann.list(1, 1, "sword"));
    await ann.buy(await bob.list(1, 1, "sword"));
  }
  expect((await bob.read()).stats.swords).toBe(1);
});

test("the cap on gifts counts a buyer's price, and a seller's discount", async () => {
  const { hall, ann, bob } = await openMarket({ settings: { wallet: { giftDailyCap: 100 } } });
  expect(await codeOf(ann.list(10, 79))).toBe("gift_cap");
  const [cheap, dear] = [await ann.list(10, 80), await ann.list(1, 21)];
  await bob.buy(cheap);
  expect((await bob.chat(`.market buy ${dear}`)).text).toContain("20 more Gold today");
  hall.clock.advance(DAY);
  expect(await codeOf(bob.buy(dear))).toBe("ok");
});

test("by default a day-old Discord account neither lists nor buys", async () => {
  const { hall, ann } = await openMarket();
  const madeAt = BigInt(hall.clock.now() - DAY - Date.UTC(2015, 0, 1));
  const alt = await trader(hall, `discord:${madeAt << 22n}`);
  expect(await codeOf(alt.list(1, 20))).toBe("too_new_to_give");
  expect(await codeOf(alt.buy(await ann.list(1, 20)))).toBe("too_new_to_give");
});

test("young and frozen accounts do not trade", async () => {
  const { hall, ann, bob } = await openMarket({ settings: { wallet: { giftAgeSeconds: 3600 } } });
  const gift = { to: "bob", currency: "gold", amount: 1 };
  const tooYoung = await codeOf(ann.call("POST /v1/players/{id}/transfers", gift));
  expect(tooYoung).not.toBe("ok");
  expect(await codeOf(ann.list(1, 20))).toBe(tooYoung);
  hall.clock.advance(DAY);
  const listing = await ann.list(1, 20);
  expect(await codeOf((await trader(hall, "kid")).buy(listing))).toBe(tooYoung);

  const freeze = (player, frozen) =>
    hall.call("PUT /v1/staff/players/{id}/frozen", { frozen, reason: "Checks" }, { player });
  await freeze("ann", true);
  expect([await onSale(bob), await codeOf(bob.buy(listing))]).toEqual([[], "other_frozen"]);
  expect(await codeOf(ann.list(1, 20))).toBe("frozen");
  expect((await hall.call("GET /v1/staff/listings", { player: "ann" })).data).toHaveLength(1);
  await freeze("ann", false);
  await freeze("bob", true);
  expect(await codeOf(bob.buy(listing))).toBe("frozen");
});

test("the funnel report sees gifts in money and in items, and no fair trade", async () => {
  const { hall, ann, bob } = await openMarket();
  const [payer, other, dumper] = await times(3, (n) => trader(hall, `alt${n}`));
  const funnels = async () => (await hall.call("GET /v1/staff/funnels", {})).data;
  await payer.buy(await ann.list(1, 918));
  await other.buy(await ann.list(1, 918));
  await ann.buy(await bob.list(20, 360));
  expect(await funnels()).toEqual([]);
  await ann.buy(await dumper.list(20, 1));
  expect(await funnels()).toMatchObject([{ player: { id: "ann" }, amount: 900 + 900 + 359 }]);
});

test("staff reverse a trade whole and once, take a listing down, and trace an item", async () => {
  const { hall, ann, bob } = await openMarket();
  const { admin, moderator } = await withStaff(hall);
  const trade = await ann.list(10, 200);
  await bob.buy(trade);
  const search = async (more) => (await moderator.look("GET /v1/staff/entries", more)).data;
  const [fee] = await search({ kind: "trade_fee" });
  const half = admin.act("POST /v1/staff/entries/{entry}/reversal", { entry: fee.id });
  expect(await codeOf(half)).toBe("not_reversible");

  const listing = await bob.list(25, 500);
  expect(await codeOf(admin.act(REVERSE, { trade }))).toBe("trade_stands");
  await moderator.act("DELETE /v1/staff/listings/{listing}", { listing });
  await ann.grant(-1001, "gold");
  expect(await codeOf(admin.act(REVERSE, { trade }))).toBe("trade_stands");
  await ann.grant(1001, "gold");
  expect((await admin.chat(`.market reverse ${trade} A scam`)).text).toContain("10 × Iron");
  expect(await codeOf(admin.act(REVERSE, { trade }))).toBe("already_reversed");
  expect([await ann.holds(), await bob.holds()]).toEqual([UNTOUCHED, UNTOUCHED]);
  expect((await moderator.look("GET /v1/staff/trades", { player: "bob" })).data).toMatchObject([
    { id: trade, seller: { id: "ann" }, fee: 10, reversed: true },
  ]);

  const trail = await search({ item: "iron", player: "bob" });
  expect(trail.map(({ amount, label }) => `${amount} ${label}`).toReversed()).toEqual([
    "20 Granted by the game",
    `10 Market trade ${trade}`,
    `25 Put up as listing ${listing}`,
    `25 Back from listing ${listing}`,
    `10 Reversal of trade ${trade}`,
  ]);
  await hall.expectCleanAudit();
});

test("a download has the listings, and a deletion ends them", async () => {
  const { hall, ann, bob } = await openMarket({}, { open: openServer });
  const [trade, open] = [await ann.list(5, 100), await ann.list(10, 200)];
  await bob.buy(trade);
  const { body } = await hall.send("POST /v1/players/ann/downloads");
  expect(body.listings).toMatchObject([{ id: open, count: 10 }]);
  expect(body.item_ledger.map(({ amount }) => amount)).toEqual([-10, -5, 20]);

  await hall.call("DELETE /v1/players/{id}", {}, { player: "ann" });
  expect(await codeOf(bob.buy(open))).toBe("listing_gone");
  await trader(hall, "ann");
  expect(await codeOf(hall.call(REVERSE, { trade, reason: "Late" }))).toBe("trade_stands");
  await hall.expectCleanAudit();
});

const { market, ...NO_MARKET } = TRADING;

test.each([
  [
    "the item is not tradable",
    { ...TRADING, items: { ...TRADING.items, iron: { ...TRADING.items.iron, tradable: false } } },
  ],
  ["there is no market", NO_MARKET],
  [
    "the market has another currency",
    {
      ...TRADING,
      currencies: { ...TRADING.currencies, shells: { name: "Shells", transferable: true } },
      market: { ...market, currency: "shells" },
    },
  ],
])("a listing comes back when %s", async (_change, content) => {
  const { hall, ann, bob } = await openMarket();
  const listing = await ann.list(10, 200);
  const { plan } = await hall.engine.contents.propose("default", content);
  expect(describePlan(plan)).toMatch(/listings (of iron|on the market) go back/);
  await apply(hall, content);
  expect(await codeOf(bob.buy(listing))).toBe("listing_gone");
  expect(await ann.holds()).toEqual(UNTOUCHED);
  expect((await ann.inbox())[0].text).toContain("the market has changed");
  await hall.expectCleanAudit();
});

test("a new fee leaves open listings alone, and content cannot drop an item in escrow", async () => {
  const gem = { name: "Gem", slot: "materials", tradable: true };
  const items = { ...TRADING.items, gem };
  const { hall, ann, bob } = await openMarket({ items });
  await giveItem(hall, "ann", "gem");
  const listing = await ann.list(1, 200, "gem");
  const { plan } = await hall.engine.contents.propose("default", TRADING);
  expect(plan.refused).toEqual([
    { path: ["items", "gem"], message: expect.stringContaining("in escrow") },
  ]);
  await apply(hall, { ...TRADING, items, market: { ...market, feePercent: 50 } });
  await bob.buy(listing);
  expect((await ann.holds()).gold).toBe(1190);
});

test("the audit names an escrow that differs from the listings", async () => {
  const { hall, ann } = await openMarket();
  await ann.list(10, 200);
  const sql =
    "update documents set data = json_set(data, '$.count', 11) where kind = 'built_in_market_listing'";
  await rawSql(hall.database, sql);
  expect((await hall.engine.audit("default")).problems).toMatchObject([
    { detail: expect.stringContaining("The market holds 10 iron, but lists 11.") },
  ]);
});

test("players trade in chat, and a realm with no market is not told of one", async () => {
  const { hall, ann, bob } = await openMarket();
  expect((await ann.chat(".market sell iron 10 200")).text).toContain("the fee is 10");
  await ann.chat(".market sell iron 1 50");
  for (const bad of ["0 5", "1 -5", "1.5 5", "1 0"]) await ann.chat(`.market sell iron ${bad}`);
  const [[cheapest]] = (await bob.chat(".market iron")).buttons;
  expect((await bob.chat(cheapest.command)).text).toBe("You bought 10 × Iron for 200 Gold.");
  const [[cancel]] = (await ann.chat(".market mine")).buttons;
  // Typed as the screen shows it.
  await ann.chat(cancel.command.replace(/\d/, "#$&"));
  expect(await ann.holds()).toEqual({ gold: 1190, iron: 10 });

  await apply(hall, NO_MARKET);
  expect(await codeOf(ann.call(LIST, { item: "iron", price: 5 }))).toBe("no_market");
  expect(JSON.stringify(await ann.chat(".help"))).not.toMatch(/market/i);
});
