import { expect, test } from "vitest";
import { compileContent, levelOf } from "../../../engine/index.ts";
import { builtInFeatures } from "../../../features.ts";
import { gemsOf, noticesOf, openTrack, passTo, race } from "../../../../test/support/racing.ts";
import { racing } from "../../../../test/support/racing.ts";

const BUY = "POST /v1/players/{id}/purchases";
const USE = "POST /v1/players/{id}/items/{item}/uses";
const weekend = {
  name: "Weekend",
  every: "week",
  weekday: "saturday",
  hours: 48,
  percentOff: 20,
  slots: ["car", "boost"],
};
const pricesOf = async (hall, slot) =>
  (await hall.call("GET /v1/catalog", { slot })).data[0].prices;

test("a consumable is bought and granted in numbers, and each is used once", async () => {
  const stats = {
    ...racing().stats,
    burnt: { on: "item_used", where: { item: "nitro" }, fold: "count" },
  };
  const hall = await openTrack({ stats });
  const ann = await hall.join("ann");
  await ann.grant(350, "gems");
  expect((await ann.call(BUY, { item: "nitro", count: 3, maxPrice: 100 })).result.price).toBe(300);
  await expect(ann.call(BUY, { item: "nitro" })).rejects.toThrow("insufficient_funds");
  await hall.call("POST /v1/players/{id}/items", { item: "nitro", count: 4 }, { player: "ann" });
  expect((await ann.call(USE, { item: "nitro", count: 2 })).result.left).toBe(5);
  await expect(ann.call(USE, { item: "nitro", count: 6 })).rejects.toThrow("not_enough_items");

  const uses = await Promise.allSettled(
    Array.from({ length: 9 }, () => ann.call(USE, { item: "nitro" })),
  );
  expect(uses.filter(({ status }) => status === "fulfilled")).toHaveLength(5);
  const { stock, stats: counted, balances } = await ann.read();
  expect([stock, counted.burnt, balances.gems]).toEqual([{}, 7, 50]);

  await expect(ann.call(BUY, { item: "car", currency: "coins", count: 2 })).rejects.toThrow(
    "not_consumable",
  );
  await expect(ann.call(USE, { item: "car" })).rejects.toThrow("not_consumable");
  await expect(ann.call(USE, { item: "nitro", count: -1 })).rejects.toThrow("invalid_input");
  await hall.expectCleanAudit();
});

test("chat reads a number beside a consumable, and a whole name first", async () => {
  const hall = await openTrack();
  const ann = await hall.join("ann");
  await ann.grant(1500, "gems");
  expect((await ann.chat(".buy car 2")).title).toBe("Car 2 is yours!");
  expect((await ann.chat(".buy ۳ nitro")).title).toBe("You bought 3 × Nitro");
  expect((await ann.chat(".shop boost")).fields[0].value).toContain("100 Gems · You have 3");
  expect((await ann.chat(".inventory boost")).selects[0].options[0].command).toBe("use nitro");
  expect(await ann.chat(".use nitro x2")).toMatchObject({ text: "You have 1 left." });
  for (const text of [
    ".use nitro 0",
    ".use nitro 2",
    ".use nitro -1",
    ".buy nitro 1.5",
    ".equip nitro",
  ]) {
    expect((await ann.chat(text)).refusal, text).toBeDefined();
  }
  expect((await ann.chat(".use")).fields).toMatchObject([{ value: "You have 1" }]);
  expect(await gemsOf(hall, "ann")).toBe(200);
});

test("a weekly sale keeps the realm's wall clock, and is announced once", async () => {
  const hall = await openTrack({
    realm: { timeZone: "America/New_York" },
    sales: { weekend },
    settings: { sales: { automatic: false } },
  });
  const ann = await hall.join("ann");
  await ann.grant(2000, "gems");
  expect((await ann.chat(".sale")).text).toBe("Weekend: 20% off, starting in 17 hours.");

  await passTo(hall, "2030-03-09T04:59:59Z");
  expect(await pricesOf(hall, "boost")).toEqual([{ currency: "gems", amount: 100 }]);
  await passTo(hall, "2030-03-09T05:00:00Z");
  // The clocks go forward that Sunday, so the weekend has 47 hours.
  const until = "2030-03-11T04:00:00.000Z";
  expect(await pricesOf(hall, "boost")).toEqual([
    { currency: "gems", amount: 80, was: 100, until },
  ]);
  expect((await ann.call(BUY, { item: "nitro", count: 2 })).result.price).toBe(160);
  await passTo(hall, until);
  await expect(ann.call(BUY, { item: "nitro", maxPrice: 80 })).rejects.toThrow("price_changed");
  expect(await noticesOf(hall, "sale_started")).toEqual([
    { sale: "weekend", percent: 20, endsAt: until },
  ]);
});

test("a game with no built-in feature has its sales listed and announced", async () => {
  const items = { nitro: racing().items.nitro };
  const sales = { weekend: { ...weekend, slots: ["boost"] } };
  const hall = await openTrack({ features: [], items, sales });
  await passTo(hall, "2030-03-02T00:00:00Z");
  expect((await hall.call("GET /v1/sales/recurring", {})).data).toMatchObject([{ running: true }]);
  expect(await noticesOf(hall, "sale_started")).toHaveLength(1);

  await hall.close();
  hall.clock.set("2030-03-09T01:00:00Z");
  const reopened = await hall.restart();
  await reopened.engine.fireTimers();
  expect(await noticesOf(reopened, "sale_started")).toHaveLength(2);
});

test.each([
  [10, 35],
  [60, 20],
])(
  "beside Black Friday at %i percent, the lowest price wins and none add up",
  async (off, coins) => {
    const monthly = {
      name: "M",
      every: "month",
      day: 1,
      hours: 72,
      percentOff: 30,
      items: ["car"],
    };
    const friday = { slots: ["car"], percentOff: { least: off, most: off } };
    const hall = await openTrack({ sales: { weekend, monthly }, settings: { sales: friday } });
    await passTo(hall, "2030-03-02T10:00:00Z");
    await hall.call("POST /v1/sales", {});
    const prices = (await pricesOf(hall, "car")).map(({ currency, amount, was }) => [
      currency,
      [amount, was],
    ]);
    expect(Object.fromEntries(prices)).toEqual({ gems: [700, 1000], coins: [coins, 50] });
  },
);

test("a curve is a formula or a table", () => {
  const formula = { max: 4, linear: 100, quadratic: 0, growth: 1.5 };
  expect(levelOf(formula, 100 + 300)).toEqual({ level: 3, into: 0, span: 675 });
  expect(levelOf({ ...formula, steps: [10, 50] }, 59)).toEqual({ level: 2, into: 49, span: 50 });
  expect(levelOf({ ...formula, steps: [10, 50] }, 99)).toEqual({ level: 3, into: 39, span: null });
});

test("the card names the band of the level and of a stat, also where less is better", async () => {
  const band = (name, from) => ({ name, from });
  const ranks = {
    licence: { bands: { pro: band("Pro", 5), learner: band("Learner", 1) } },
    pace: { stat: "best_time", bands: { fast: band("Fast", 50), rocket: band("Rocket", 30) } },
  };
  const hall = await openTrack({ ranks });
  const ann = await hall.join("ann");
  const shown = async () => (await ann.call("GET /v1/players/{id}/card")).ranks;
  await race(hall, "ann", { seconds: 51 });
  expect(await shown()).toMatchObject([{ name: "Learner", next: { band: "pro", from: 5 } }]);
  await race(hall, "ann", { seconds: 30 });
  expect((await shown())[1]).toMatchObject({ band: "rocket", next: null });
  expect((await ann.chat(".profile")).text).toContain("Learner · Rocket");
});

test("a consumable that pays back more than any sale's price is refused", () => {
  const payouts = { refund: { on: "item_used", where: { item: "nitro" }, pay: { gems: 60 } } };
  const compile = (more) => () => compileContent(builtInFeatures, racing({ payouts, ...more }));
  const friday = { slots: ["boost"], currency: "gems", percentOff: { least: 10, most: 50 } };
  const message = "it can be bought for 50 gems, and using it pays 60";
  expect(compile({ sales: { weekend: { ...weekend, percentOff: 40 } } })).not.toThrow();
  expect(compile({ sales: { weekend: { ...weekend, percentOff: 50 } } })).toThrow(message);
  expect(compile({ settings: { sales: friday } })).toThrow(message);
});

const quest = { name: "Q", every: "day" };
test.each([
  [{ quests: { q: quest } }, "quests.q: give exactly one of stat and on"],
  [{ quests: { q: { ...quest, stat: "winz" } } }, 'did you mean "wins"?'],
  [
    { quests: { q: { ...quest, on: "race", reward: { gem: 1 } } } },
    'no currency, item or loot table "gem"',
  ],
  [{ quests: { q: { ...quest, on: "race", items: { car: 2 } } } }, "only a consumable"],
  [{ leaderboards: { b: { stat: "wins", prizes: [{ gems: 1 }] } } }, "give every or until"],
  [{ leaderboards: { b: { stat: "guild_xp", every: "day" } } }, "name a player's stat"],
  [{ leaderboards: { b: { stat: "wins", until: "noon" } } }, "an instant looks like"],
  [{ ranks: { r: { bands: {} } } }, "give at least one band"],
  [{ sales: { s: { ...weekend, every: "day" } } }, "a weekly sale takes a weekday"],
  [{ sales: { s: { ...weekend, hours: 168 } } }, "lasts under 168 hours"],
  [{ sales: { s: { ...weekend, slots: ["cars"] } } }, 'did you mean "car"?'],
  [
    { items: { i: { name: "I", slot: "s", consumable: true, earned: { stat: "wins", goal: 1 } } } },
    "earned on an event",
  ],
])("%j is refused", (more, message) => {
  expect(() => compileContent(builtInFeatures, racing(more))).toThrow(message);
});
