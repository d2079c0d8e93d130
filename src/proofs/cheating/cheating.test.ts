import { expect, test } from "vitest";
import { openHall } from "../../../test/support/hall.ts";
import { between, compileContent, HOUR, pick, Refusal, seededRandom } from "../../engine/index.ts";
import { knownFeatures } from "../../guildhall.ts";
import { boundCheating, sayCheating } from "../index.ts";

const OWN = "/v1/players/{id}";
const depth = { type: "integer", min: 0, max: 50 };
const energy = { name: "Energy", start: 5, refill: { amount: 1, every: "4h", upTo: 5 } };
const item = (more) => ({ name: "Item", slot: "bag", consumable: true, ...more });
const offer = (cost, gives, more) => ({ name: "Offer", cost, gives, ...more });
const game = (more, rules = { cost: { energy: 1 } }) => ({
  features: [],
  currencies: { gold: { name: "Gold" }, energy },
  events: { run: { from: "player", fields: { depth }, ...rules } },
  stats: { total: { on: "run", fold: "sum", of: "depth" } },
  ...more,
  payouts: { run: { on: "run", per: "depth", pay: { gold: 2 } }, ...more?.payouts },
});
const boundOf = (own) => boundCheating(compileContent(knownFeatures(), own));
const paying = (where, gold) => ({ on: "run", where, pay: { gold } });
const chests = {
  items: { chest: item({ gives: { drops: 1 } }) },
  loot: {
    drops: {
      drops: [
        { weight: 9, gives: { gold: { min: 0, max: 20 } } },
        { weight: 1, gives: { gold: 110 } },
      ],
    },
  },
};

// A day has 5 + 6 energy at best and 6 on average, and a run pays 100 gold.
test.each([
  ["refills", game(), 1100, 600],
  ["a cooldown", game({}, { cooldown: "7s" }), 1_234_300, 1_234_285],
  ["both", game({}, { cooldown: "12h", cost: { energy: 1 } }), 200, 200],
  [
    "a day of 25 hours",
    game({ realm: { timeZone: "Europe/Oslo" } }, { cooldown: "1h" }),
    2500,
    2400,
  ],
  [
    "payouts that exclude each other",
    game({ payouts: { low: paying({ depth: { atMost: 9 } }, 90) } }),
    1188,
    648,
  ],
  [
    "a payout for all but the best",
    game({ payouts: { odd: paying({ depth: { not: 50 } }, 10) } }),
    1188,
    648,
  ],
  ["loot", game({ ...chests, payouts: { box: { on: "run", pay: { chest: 1 } } } }), 2310, 720],
  [
    "energy bought within a limit",
    game({
      offers: { tea: offer({ gold: 40 }, { energy: 1 }, { limit: { count: 2, per: "day" } }) },
    }),
    1220,
    720,
  ],
  [
    "an achievement",
    game({ achievements: { a: { name: "A", stat: "total", goal: 9000, reward: { gold: 7 } } } }),
    1107,
    600,
  ],
  [
    "a weekly quest",
    game({ quests: { q: { name: "Q", every: "week", on: "run", reward: { gold: 70 } } } }),
    1170,
    610,
  ],
  [
    "a pass",
    game({
      passes: {
        p: { name: "P", stat: "total", every: "day", tiers: [{ at: 9, free: { energy: 1 } }] },
      },
    }),
    1200,
    700,
  ],
  [
    "a prize",
    game({
      leaderboards: { b: { stat: "total", every: "day", prizes: [{ gold: 9 }, { gold: 5 }] } },
    }),
    1109,
    609,
  ],
  [
    "a calendar",
    game({ calendars: { c: { name: "C", days: [{ gold: 2 }, { gold: 8 }], repeats: true } } }),
    1108,
    605,
  ],
  [
    "an event that needs a key",
    {
      ...game({ payouts: { boss: { on: "boss", pay: { gold: 9 } } } }),
      events: { ...game().events, boss: {} },
    },
    1100,
    600,
  ],
])("the bound with %s", async (_, own, most, average) => {
  expect((await boundOf(own)).earnings.gold).toEqual({ most, average });
});

test("it says plainly what has no limit, and what accounts can pool", async () => {
  const own = game({ ...chests, offers: { box: offer({ gold: 50 }, { chest: 1 }) } });
  own.currencies.gold.transferable = true;
  expect(sayCheating(await boundOf(own))).toEqual([
    "A cheater, with one account and nothing saved up, could earn in a day:",
    "  run reports  at most 11; on an average day 6",
    "  gold         unbounded; on an average day 600",
    "  chest        unbounded; on an average day 12",
    expect.stringMatching(/^With enough luck, this can be repeated without end: .*offer box/),
    "Players can pass on gold, so many accounts could pool their earnings.",
    expect.stringMatching(/^Not counted: savings, gifts, codes, .* a feature's code pays/),
  ]);
  expect(await boundOf({})).toBeUndefined();
});

test("a bound too wide to mean anything counts as none", async () => {
  const fields = { depth: { ...depth, max: Number.MAX_SAFE_INTEGER } };
  expect(await boundOf(game({}, { fields, cooldown: "1h" }))).toMatchObject({
    reports: { run: { most: 24 } },
    earnings: { gold: { most: null } },
  });
});

test("a drop that is rare beyond the solver's reach still counts on the best day", async () => {
  const drops = [1e9, 1e-6].map((weight, at) => ({ weight, gives: { [at ? "xp" : "gold"]: 1 } }));
  const own = game({ loot: { rare: { drops } }, payouts: { a: { on: "run", pay: { rare: 1 } } } });
  expect((await boundOf(own)).earnings.XP).toEqual({ most: 11, average: 0 });
});

function generate(random) {
  const some = (most) => between(random, 1, most);
  const reward = () => ({
    [pick(random, ["gold", "gold", "gems", "xp"])]: { min: 1, max: some(60) },
    [pick(random, ["chest", "drops", "crown"])]: 1,
  });
  const rare = () => ({ ...reward(), energy: some(2) });
  const on = (type, more) => ({ on: type, pay: { gems: some(9) }, ...more });
  const tiers = [20, 100].map((at) => ({ at, free: rare(), premium: rare() }));
  return game({
    currencies: { gold: { name: "Gold", start: some(50) }, gems: { name: "Gems" }, energy },
    levels: { linear: 10, quadratic: 0, max: 9 },
    items: {
      ...chests.items,
      crown: item({ consumable: false, duplicate: { gems: some(9) } }),
      ticket: item({ consumable: false, price: { gold: some(200) } }),
    },
    loot: chests.loot,
    payouts: {
      deep: { on: "run", where: { depth: { atLeast: some(50) } }, pay: { ...reward(), xp: 15 } },
      ...Object.fromEntries(
        ["item_used", "item_gained", "achievement_unlocked", "quest_claimed", "offer_taken"].map(
          (type) => [type, on(type)],
        ),
      ),
      level: on("level_reached", { per: "level" }),
      learning: on("xp_gained", { per: "amount" }),
    },
    achievements: {
      deep: { name: "Deep", stat: "total", goals: [10, 200], rewards: [rare(), rare()] },
      rich: { name: "Rich", balance: "gold", goal: 300, reward: rare() },
    },
    quests: { daily: { name: "Daily", every: "day", on: "run", goal: 2, reward: rare() } },
    passes: { season: { name: "Pass", stat: "total", every: "week", premium: "ticket", tiers } },
    calendars: { gift: { name: "Gift", days: [rare(), rare()] } },
    leaderboards: { top: { stat: "total", every: "day", prizes: [{ gold: some(99) }] } },
    offers: { tea: offer({ gold: some(60) }, { energy: 1 }, { limit: { count: 2, per: "day" } }) },
  });
}

/** Claims the most and takes all that there is, whenever energy comes in one day. */
async function cheatForADay(hall, player) {
  const can = (route, input) =>
    player.call(`POST ${OWN}/${route}`, input).then(
      () => true,
      (error) => (error instanceof Refusal ? false : Promise.reject(error)),
    );
  let reports = 0;
  for (let hours = 0; hours < 24; hours += 4) {
    await hall.engine.fireTimers();
    for (let before = -1; before < reports;) {
      before = reports;
      await can("calendars/{calendar}/claims", { calendar: "gift" });
      await can("offers/{offer}", { offer: "tea" });
      await can("purchases", { item: "ticket" });
      await can("quests/{quest}/claims", { quest: "daily" });
      await can("passes/{pass}/claims", { pass: "season" });
      while (await can("events", { type: "run", data: { depth: 50 } })) reports++;
      while (await can("items/{item}/uses", { item: "chest" }));
    }
    hall.clock.advance(4 * HOUR);
  }
  return reports;
}

test.each([0, 1, 2, 3, 4])(
  "a greedy cheater stays within the bound of economy %i",
  async (seed) => {
    const content = seed === 0 ? game() : generate(seededRandom(seed));
    const { reports, earnings } = await boundOf(content);
    const hall = await openHall({ kind: "SQLite", content, seed });
    hall.clock.set("2030-03-04T00:00:00Z");
    const cheater = await hall.join("cheater");
    for (const day of [1, 2]) {
      const before = await cheater.read();
      const reported = await cheatForADay(hall, cheater);
      const after = await cheater.read();
      expect(reported).toBeLessThanOrEqual(reports.run.most);
      for (const [asset, { most }] of Object.entries(earnings)) {
        const held = ({ balances, stock, xp }) => ({ ...balances, ...stock, XP: xp })[asset] ?? 0;
        expect(held(after) - held(before), `${asset} on day ${day}`).toBeLessThanOrEqual(most);
      }
      // A bound that nobody comes near would say little.
      const gold = after.balances.gold - before.balances.gold;
      if (day === 1) expect(gold).toBeGreaterThan(earnings.gold.most / (seed === 0 ? 1.2 : 6));
    }
  },
);
