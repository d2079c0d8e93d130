import { expect, test } from "vitest";
import { generateEconomy } from "../../bench/support/economies.ts";
import { ROGUELITE } from "../../test/support/roguelite.ts";
import { readContent } from "../adapters/content-file/index.ts";
import { compileContent, seededRandom } from "../engine/index.ts";
import { knownFeatures } from "../guildhall.ts";
import { prove } from "./index.ts";

async function proofOf(own) {
  const { mistakes, warnings } = await prove(compileContent(knownFeatures(), own));
  const say = (all) => all.map(({ path, message }) => `${path.join(".")}: ${message}`);
  return { mistakes: say(mistakes), warnings: say(warnings) };
}
const changed = (changes) => ({
  ...ROGUELITE,
  ...Object.fromEntries(
    Object.entries(changes).map(([key, more]) => [key, { ...ROGUELITE[key], ...more }]),
  ),
});
const offer = (cost, gives, more) => ({ name: "Offer", cost, gives, ...more });
const mistakesOf = async (changes) => (await proofOf(changed(changes))).mistakes;

test("the built-in content and the roguelite are sound", async () => {
  expect(await proofOf({})).toEqual({ mistakes: [], warnings: [] });
  expect(await proofOf(ROGUELITE)).toEqual({ mistakes: [], warnings: [] });
});

test("on generated economies every planted loop is found, and none where there is none", async () => {
  for (let seed = 1; seed <= 60; seed++) {
    const [size, loopOf] = [{ goods: 8 + seed, offers: 40 + 3 * seed }, 1 + (seed % 6)];
    const sound = await proofOf(generateEconomy(seededRandom(seed), size));
    const planted = await proofOf(generateEconomy(seededRandom(seed), { ...size, loopOf }));
    expect([sound.mistakes, planted.mistakes], `seed ${seed}`).toEqual([
      [],
      [expect.stringContaining("take the offer planted0")],
    ]);
  }
});

test("a loop is named with its steps and its gain, at its line", async () => {
  const offers = {
    buy: offer({ gold: 100 }, { iron: 10 }),
    sell: offer({ iron: 1 }, { gold: 11 }),
  };
  const bytes = Buffer.from(JSON.stringify(changed({ offers }), null, 1));
  await expect(readContent("game.json", bytes, knownFeatures)).rejects.toThrow(
    /game.json:\d+: offers.\w+: this is a money loop: take the offer buy, take the offer sell \(10 times\); each round gains 10 gold/,
  );
});

test("a loop's steps are listed in an order that can be followed", async () => {
  const offers = {
    sell: offer({ sword: 1 }, { gold: 700 }),
    buy: offer({ gold: 10 }, { iron: 1 }),
  };
  expect(await mistakesOf({ offers })).toEqual([
    expect.stringContaining(
      "take the offer buy (10 times), take the offer forge, take the offer sell;",
    ),
  ]);
});

const chests = (gold, more) => ({
  offers: { box: offer({ gold }, { chest: 1 }, more), melt: offer({ iron: 1 }, { gold: 10 }) },
});
const sale = { name: "Sale", every: "day", hours: 1, percentOff: 10, offers: ["box"] };
const run = (more) => ({ run_finished: { ...ROGUELITE.events.run_finished, ...more } });
const refuel = {
  offers: { refuel: offer({ gold: 40 }, { energy: 1 }) },
  payouts: { deep: { on: "run_finished", per: "depth", pay: { gold: 1 } } },
};
const heroes = (gold) =>
  Object.fromEntries(
    ["knight", "witch"].map((hero) => [
      hero,
      { on: "run_finished", where: { hero }, pay: { gold } },
    ]),
  );
const sword = (more) => ({ sword: { ...ROGUELITE.items.sword, ...more } });
const refunded = (gives) => ({
  offers: { x: offer({ gold: 8 }, gives) },
  payouts: { back: { on: "item_bought", where: { price: 8 }, pay: { gold: 9 } } },
});

// Without pity a chest is worth 43 gold, and with it 47.5.
test.each([
  ["loot that pity makes worth its price", chests(47), 1],
  ["loot that is worth less", chests(48), 0],
  ["the same under a sale", { ...chests(48), sales: { sale } }, 1],
  ["a limit", chests(1, { limit: { count: 5, per: "day" } }), 0],
  ["a stock", chests(1, { stock: 5 }), 0],
  ["a free offer", { offers: { free: offer({}, { xp: 1 }) } }, 1],
  ["a free offer of what is held once", { offers: { free: offer({}, { sword: 1 }) } }, 0],
  ["a run that pays for its energy", { ...refuel, events: run({ cooldown: undefined }) }, 1],
  ["the same with a cooldown", refuel, 0],
  [
    "payouts that exclude each other",
    { ...refuel, payouts: heroes(30), events: run({ cooldown: undefined }) },
    0,
  ],
  [
    "a duplicate worth more than its offer",
    { items: sword({ duplicate: { gold: 9 } }), offers: { x: offer({ gold: 8 }, { sword: 1 }) } },
    1,
  ],
  [
    "a duplicate that cannot be bought",
    { items: sword({ duplicate: { gold: 9 }, price: { gold: 8 } }) },
    0,
  ],
  [
    "an item that is bought and traded in",
    { items: sword({ price: { gold: 8 } }), offers: { x: offer({ sword: 1 }, { gold: 9 }) } },
    1,
  ],
  [
    "an item that is traded in, and earned again by what that pays",
    {
      items: sword({ earned: { balance: "gold", goal: 100 } }),
      offers: { x: offer({ sword: 1 }, { gold: 9 }) },
    },
    1,
  ],
  [
    "one that only playing earns again",
    {
      items: sword({ earned: { stat: "depth_total", goal: 100 } }),
      offers: { x: offer({ sword: 1 }, { gold: 9 }) },
    },
    0,
  ],
  ["an offer that a payout for buying refunds", refunded({ iron: 1 }), 1],
  ["the same for what is held once", refunded({ sword: 1 }), 0],
])("%s", async (_, changes, loops) => expect(await mistakesOf(changes)).toHaveLength(loops));

test("a loop of the first release's keys is only a warning", async () => {
  const items = { pill: { name: "Pill", slot: "pills", consumable: true, price: { coins: 100 } } };
  const payouts = { back: { on: "item_bought", where: { item: "pill" }, pay: { coins: 500 } } };
  expect(await proofOf({ items, payouts })).toEqual({
    mistakes: [],
    warnings: [
      expect.stringMatching(/^items.pill.price: .*buy pill; each round gains 1 pill and 400 coins/),
    ],
  });
});

test("real money must not lead to the Saucer, and should not lead to what is passed on", async () => {
  const items = { token: { name: "Token", slot: "tokens", consumable: true, price: { cash: 5 } } };
  const once = { limit: { count: 1 } };
  const { mistakes } = await proofOf({
    items,
    offers: { x: offer({ token: 1 }, { cookies: 1 }, once) },
  });
  expect(mistakes).toEqual([
    "offers.x: real money leads to cookies, which is wagered in games of chance: buy cash for real money, then buy token, then take the offer x",
  ]);
  const currencies = { gems: { name: "Gems", buyable: true } };
  expect(
    await proofOf(changed({ currencies, offers: { x: offer({ gems: 1 }, { iron: 1 }) } })),
  ).toEqual({
    mistakes: [],
    warnings: [expect.stringContaining("real money leads to iron, which players can pass on")],
  });
});

const token = { name: "Token", slot: "tokens", price: { cash: 5 } };
const buying = { name: "Buyer", on: "item_bought", reward: { cookies: 5 } };

test.each([
  [
    "sell token on the market",
    "mistakes",
    { items: { token: { ...token, tradable: true } }, market: { currency: "cookies" } },
  ],
  [
    "take the offer x",
    "mistakes",
    {
      items: { token },
      offers: {
        x: offer({}, { cookies: 1 }, { requires: [{ owns: "token" }], limit: { count: 1 } }),
      },
    },
  ],
  [
    "take the offer y",
    "mistakes",
    { achievements: { buyer: buying }, offers: { y: offer({ cash: 9 }, { cookies: 1 }) } },
  ],
  [
    "climb the pass p",
    "mistakes",
    {
      offers: { y: offer({ cash: 9 }, { xp: 100 }) },
      passes: {
        p: { name: "P", stat: "xp", every: "day", tiers: [{ at: 100, free: { cookies: 1 } }] },
      },
    },
  ],
  [
    "win a prize on buyers",
    "warnings",
    {
      stats: { bought: { on: "item_bought", fold: "count" } },
      leaderboards: { buyers: { stat: "bought", every: "day", prizes: [{ cookies: 5 }] } },
    },
  ],
  // The shelf sells items too, and must not turn a file of the first release into a mistake.
  ["unlock buyer", "warnings", { achievements: { buyer: buying } }],
  ["finish the quest buyer", "warnings", { quests: { buyer: { ...buying, every: "day" } } }],
  ["(buy|take) ", "warnings", { payouts: { buyer: { on: "item_bought", pay: { cookies: 5 } } } }],
])("a way to cookies that ends in '%s' is among the %s", async (step, kind, own) => {
  const proof = await proofOf(own);
  expect(proof[kind]).toContainEqual(expect.stringMatching(`leads to cookies.*then ${step}`));
  expect(proof.mistakes).toHaveLength(Number(kind === "mistakes"));
});

test("what no path reaches is a warning that says what is lacking", async () => {
  const { warnings } = await proofOf(
    changed({
      items: { ruby: { name: "Ruby", slot: "gems", consumable: true } },
      offers: { set: offer({ ruby: 1 }, { gold: 1 }) },
      events: { ritual: { cost: { ruby: 1 } } },
      achievements: { priest: { name: "Priest", on: "ritual" } },
    }),
  );
  expect(warnings).toEqual([
    "items.ruby: nothing in the content gives or sells it, so only a key or staff can",
    "offers.set: no player can reach it, since nothing in the content leads to ruby",
    "achievements.priest: no player can reach it, since nothing in the content leads to the event ritual",
  ]);
});
