import fc from "fast-check";
import { expect, test } from "vitest";
import { rawSql } from "../../../test/support/databases.ts";
import { openHall } from "../../../test/support/hall.ts";
import { ROGUELITE } from "../../../test/support/roguelite.ts";
import { codeOf } from "../../../test/support/workshop.ts";
import { knownFeatures } from "../../guildhall.ts";
import { compileContent, MINUTE, oddsOf, seededRandom } from "../index.ts";
import { missesAfter, rollTable } from "../progression/loot.ts";

const run = (hall, data = {}) =>
  hall.call(
    "POST /v1/players/{id}/events",
    { type: "run_finished", data: { depth: 3, hero: "witch", ...data } },
    { player: "ann" },
  );
const grant = (hall, item, count) =>
  hall.call("POST /v1/players/{id}/items", { item, count }, { player: "ann" });
const use = async (ann, item, count) =>
  (await ann.call("POST /v1/players/{id}/items/{item}/uses", { item, count })).result.gained;

async function open(more = {}) {
  const hall = await openHall({ content: { ...ROGUELITE, ...more } });
  return { hall, ann: await hall.join("ann") };
}

test("energy refills by the clock, keeps its unfinished interval, and stops when full", async () => {
  const { hall, ann } = await open();
  const minutesTo = (instant) => (Date.parse(instant) - hall.clock.now()) / MINUTE;
  async function energy() {
    const { balances, refills } = await ann.read();
    return [balances.energy, ...Object.values(refills.energy ?? {}).map(minutesTo)];
  }
  hall.clock.advance(500 * MINUTE);
  expect(await energy()).toEqual([5]);
  await run(hall);
  hall.clock.advance(15 * MINUTE);
  await run(hall);
  expect(await energy()).toEqual([3, 5, 25]);
  hall.clock.advance(6 * MINUTE);
  expect(await energy()).toEqual([4, 19, 19]);
  expect((await run(hall)).balances.energy).toBe(3);
  hall.clock.advance(500 * MINUTE);
  await ann.grant(4, "energy");
  expect(await energy()).toEqual([9]);
  const { data } = await ann.call("GET /v1/players/{id}/ledger");
  expect(data.filter(({ reason }) => reason === "refill").map(({ amount }) => amount)).toEqual([
    2, 1,
  ]);
  await hall.expectCleanAudit();
});

test("a refill that is added later reaches old players with no write", async () => {
  const energy = { name: "Energy" };
  const before = await openHall({ content: { features: [], currencies: { energy } } });
  await before.join("ann");
  before.clock.advance(60 * MINUTE);
  const refill = { every: "20m", upTo: 5 };
  const hall = await before.restart({
    content: { features: [], currencies: { energy: { ...energy, refill } } },
  });
  expect((await hall.as("ann").read()).balances.energy).toBe(3);
  expect(await rawSql(hall.database, "select id from entries")).toEqual([]);
});

test("an event is refused out of bounds, within its cooldown, and without its cost", async () => {
  const { hall, ann } = await open();
  for (const data of [{ depth: 51 }, { depth: -1 }, { hero: "rogue" }]) {
    expect(await codeOf(run(hall, data))).toBe("invalid_input");
  }
  const codes = [];
  for (const wait of [0, 0.5, 0.5, 1, 1, 1, 1]) {
    hall.clock.advance(wait * MINUTE);
    codes.push(await codeOf(run(hall)));
  }
  expect(codes).toEqual(["ok", "cooldown", "ok", "ok", "ok", "ok", "insufficient_funds"]);
  expect((await ann.read()).stats.depth_total).toBe(15);
});

test("nobody opens ten chests without the pity drop, across commands", async () => {
  const { hall, ann } = await open();
  await grant(hall, "chest", 200);
  let opened = "";
  for (let count = 0; count < 200; count++) opened += (await use(ann, "chest")).iron ? "!" : ".";
  expect(Math.max(...opened.split("!").map(({ length }) => length))).toBe(9);
  expect((await ann.read()).stock).toEqual({ iron: 10 * opened.replaceAll(".", "").length });
  await hall.expectCleanAudit();
});

test("a second copy becomes its duplicate, and rewards take whole bundles", async () => {
  const { hall, ann } = await open({
    items: {
      ...ROGUELITE.items,
      sword: { ...ROGUELITE.items.sword, duplicate: { iron: 2 } },
      crate: { name: "Crate", slot: "chests", consumable: true, gives: { sword: 1, xp: 5 } },
    },
    achievements: { first: { name: "First", on: "run_finished", reward: { crate: 3, gold: 7 } } },
    payouts: {
      deep: { on: "run_finished", per: "depth", pay: { iron: 1, gold: { min: 2, max: 2 } } },
    },
  });
  await run(hall);
  expect(await use(ann, "crate", 3)).toEqual({ sword: 1, xp: 15, iron: 4 });
  expect(await ann.read()).toMatchObject({ stock: { iron: 7 }, balances: { gold: 13 }, xp: 15 });
  await hall.expectCleanAudit();
});

test("the audit names a planted item, and a player's ledger lists money alone", async () => {
  const { hall, ann } = await open();
  await grant(hall, "iron", 4);
  const { data } = await ann.call("GET /v1/players/{id}/ledger");
  expect(data.map(({ currency }) => currency)).toEqual(["energy"]);
  const sql =
    "update documents set data = json_set(data, '$.stock.iron', 5) where kind = 'subject'";
  await rawSql(hall.database, sql);
  expect((await hall.engine.audit("default")).problems).toEqual([
    { code: "item_mismatch", detail: "player:ann holds 5 item:iron, but its entries add up to 4." },
  ]);
});

function sharesOfRolls(table, rolls, seed) {
  const random = seededRandom(seed);
  const hits = table.drops.map(() => 0);
  for (let [roll, misses] = [0, {}]; roll < rolls; roll++) {
    const hit = rollTable(table, misses, random);
    misses = missesAfter(table, misses, hit);
    hits[hit]++;
  }
  return hits.map((count) => count / rolls);
}

function expectOddsHold(drops, rolls, seed) {
  const table = { id: "t", drops };
  const odds = oddsOf(table);
  for (const [place, share] of sharesOfRolls(table, rolls, seed).entries()) {
    const { overall } = odds[place];
    expect(Math.abs(share - overall)).toBeLessThan(4.5 * Math.sqrt(overall / rolls) + 5 / rolls);
  }
}

test.each([
  ["one pity", [{ weight: 95 }, { weight: 5, pity: 10 }]],
  ["two", [{ weight: 943 }, { weight: 51, pity: 10 }, { weight: 6, pity: 90 }]],
])("a million rolls agree with the odds, with %s", (_, drops) => expectOddsHold(drops, 1e6, 1));

test("the odds of one pity are those of its formula, and those of any table hold", () => {
  const [, rare] = oddsOf({ drops: [{ weight: 95 }, { weight: 5, pity: 10 }] });
  expect(rare.overall).toBeCloseTo(0.05 / (1 - 0.95 ** 10), 12);
  const drop = fc.record({
    weight: fc.integer({ min: 1, max: 50 }),
    pity: fc.integer({ min: 3, max: 12 }),
  });
  fc.assert(
    fc.property(
      fc.array(drop, { minLength: 1, maxLength: 3 }),
      fc.integer({ min: 1, max: 300 }),
      (drops, weight) => expectOddsHold([...drops, { weight }], 10_000, weight),
    ),
    { seed: 1, numRuns: 25 },
  );
});

const offer = (terms) => ({
  offers: { x: { name: "X", gives: { gold: 1 }, ...terms } },
  shops: {},
});
const drop = (gives, more) => ({ drops: [{ weight: 1, gives, ...more }] });
const loot = (tables) => ({ loot: { ...ROGUELITE.loot, ...tables } });

test.each([
  [offer({ cost: { gold: 0 } }), "offers.x.cost.gold: it must be >0"],
  [offer({ gives: { iron: -1 } }), "offers.x.gives.iron: it must be >0"],
  [offer({ gives: { iron: 1.5 } }), "offers.x.gives.iron: expected a whole number"],
  [offer({ gives: { iron: 2e15 } }), "offers.x.gives.iron: it must be <="],
  [offer({ gives: { gold: { min: 5, max: 2 } } }), "min is above max"],
  [offer({ gives: { iron: "2-5" } }), "or a range such as { min: 2, max: 5 }"],
  [offer({ gives: { sword: 2 } }), 'comes in numbers; give sword "consumable: true"'],
  [
    { shops: { today: { name: "Today", pick: 1, from: ["forge"] } } },
    "every: this is missing; use",
  ],
  [offer({ limit: 1 }), "a limit looks like { count: 1 }"],
  [offer({ limit: { count: 1, every: "day" } }), 'there is no key "every"; use one of count, per'],
  [{ items: { axe: { name: "Axe", slot: "weapon", icon: "axe" } } }, "write look: { icon: … }"],
  [offer({ gives: { irn: 1 } }), 'did you mean "iron"?'],
  [offer({ gives: { chest_drops: 1001 } }), "this can take 1001 rolls"],
  [offer({ cost: { chest_drops: 1 } }), "a cost is currencies and items, not a loot table"],
  [offer({ requires: [{ stat: "depth_total" }] }), "give a goal"],
  [loot({ a: drop({ a: 1 }) }), "loot.a: it leads back to itself: a → a"],
  [loot({ a: drop({ b: 1 }), b: drop({ a: 1 }) }), "a → b → a"],
  [
    { events: { run_finished: { fields: { depth: "int" } } } },
    'fields.depth: "int" is not allowed',
  ],
  [{ events: { run_finished: { depth: "int", hero: "str" } } }, 'run_finished.depth: "int" is not'],
  [{ events: { run_finished: { fields: {}, cooldown: 60 } } }, "a length of time looks like"],
  [
    { ...loot({ a: drop({ xp: 1 }) }), payouts: { more: { on: "xp_gained", pay: { a: 1 } } } },
    "payouts.more.pay: XP for gaining XP",
  ],
  [
    {
      items: {
        ...ROGUELITE.items,
        sword: {
          ...ROGUELITE.items.sword,
          tradable: true,
          earned: { stat: "depth_total", goal: 9 },
        },
      },
    },
    "whoever sold it would earn it again",
  ],
  [{ market: { currency: "energy" } }, "make it transferable"],
])("mistake %# is named", (change, message) => {
  expect(() => compileContent(knownFeatures(), { ...ROGUELITE, ...change })).toThrow(message);
});

test("a short event may still have fields called fields, cost and cooldown", () => {
  const fields = { fields: "string", cost: "integer", cooldown: "number" };
  const content = compileContent(knownFeatures(), { events: { old: fields } });
  expect(content.events.get("old")).toEqual(fields);
});
