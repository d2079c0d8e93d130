import { expect, test } from "vitest";
import { compileContent, seededRandom } from "../engine/index.ts";
import { scoreOf } from "../games/hokm/rules/match.ts";
import { strike } from "../games/saucer/strike/index.ts";
import { knownFeatures } from "../guildhall.ts";
import { around, drawField } from "./draws.ts";
import { findingsOf } from "./findings.ts";
import { sampleMatch } from "../games/hokm/simulate.ts";
import { renderReport, simulate, summarise } from "./index.ts";
import { gini, median, richestTenth, sum } from "./statistics.ts";

const features = knownFeatures();
const run = (content, more) =>
  simulate({ features, content, label: "test", players: 10, days: 3, seed: 1, ...more });
const total = (flows) => sum(flows.map(({ amount }) => amount));
const find = (list, id) => list.find((each) => each.id === id);

/** Everyone comes to all six sittings, so a day brings each player about 60 gems. */
const RACES = {
  features: [],
  currencies: { gems: { name: "Gems" } },
  events: { race: { place: "integer" } },
  stats: { races: { on: "race", fold: "count" } },
  payouts: { prize: { on: "race", pay: { gems: 1 }, name: "Race prize" } },
  achievements: {
    racer: { name: "Race {goal} times", stat: "races", goals: [1, 150, 1800] },
    ghost: { name: "Finish ninth", on: "race", where: { place: 9 } },
  },
  items: {
    cart: { name: "Cart", slot: "car", price: { gems: 10 } },
    coupe: { name: "Coupe", slot: "car", price: { gems: 90 } },
    rocket: { name: "Rocket", slot: "car", price: { gems: 100_000 } },
  },
  simulation: {
    players: {
      casual: { share: 1, visitsPerDay: 6, shopping: 1 },
      regular: { share: 0 },
      grinding: { share: 0 },
    },
    events: { race: { perDay: 60, fields: { place: { min: 1, max: 8 } } } },
  },
};

test("a seed repeats a run of the built-in games exactly, and its books balance", async () => {
  const busy = { simulation: { players: { casual: { share: 0 } }, highRollers: 0.2 } };
  const first = await run(busy, { players: 8 });
  expect(await run(busy, { players: 8 })).toEqual(first);
  const other = await run(busy, { players: 8, days: 1, seed: 2 });
  expect(find(other.currencies, "coins").supply[1]).not.toBe(first.currencies[0].supply[1]);

  for (const { sources, sinks, supply } of first.currencies) {
    expect(supply).toHaveLength(4);
    expect(total(sources) - total(sinks)).toBe(supply.at(-1));
  }
  expect(first.returns.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["Hokm", "Hunting", "Slots"]),
  );
  expect(first.currencies[0].sources.map(({ name }) => name)).toContain("Quests");
  expect(first.vault.lowestFree[0]).toBe(1_000_000);
  expect(find(first.achievements, "first_batch").firstDay).toBe(1);

  const [{ game, milestones }] = first.openings;
  expect([game, ...milestones.map(({ reachedBy }) => reachedBy)]).toEqual([
    "Adventure",
    8,
    8,
    8,
    8,
    8,
  ]);
  expect(summarise([first])).toMatch(/New to Adventure: level 3 +8 of 8 by minute \d/);
  expect(renderReport([first])).toContain("The first 15 minutes");
});

test("parties fight in Crumble Strike, for bounties and its achievements", async () => {
  const { currencies, achievements, refusals, findings } = await run(
    {
      features: ["strike"],
      settings: { strike: { bosses: { golem: { health: 900 }, wyrm: { health: 900 } } } },
      simulation: { players: { casual: { visitsPerDay: 6 } }, rallies: 0.1 },
    },
    { days: 1 },
  );
  expect(find(currencies, "cookies").sources.map(({ name }) => name)).toContain("Strike bounties");
  expect(findings.filter(({ text }) => text.includes("Strike"))).toEqual([]);
  const feats = achievements.filter(({ id }) => Object.hasOwn(strike.content.achievements, id));
  expect(sum(feats.map(({ reachedBy }) => reachedBy))).toBeGreaterThanOrEqual(5);
  expect(Object.keys(refusals).filter((code) => code.startsWith("strike_"))).toEqual([]);
});

test("a maker's game is played at its declared rates", async () => {
  const { currencies, items, achievements, vault, returns } = await run(RACES, { players: 5 });
  const [gems] = currencies;
  expect(gems.sources).toMatchObject([{ name: "Race prize" }]);
  expect(total(gems.sources) / (5 * 3 * 60)).toBeCloseTo(1, 1);
  expect(gems.sinks).toEqual([{ name: "Shop: Car", amount: 5 * 100 }]);
  expect([currencies.length, vault, returns]).toEqual([1, null, []]);

  expect(items.map(({ medianDay }) => medianDay.casual)).toEqual([1, 2, null]);
  expect(find(items, "rocket").nearest).toBeCloseTo(0.002, 3);
  expect(find(achievements, "racer_150").medianDay).toEqual({
    casual: 3,
    regular: null,
    grinding: null,
  });
  expect(find(achievements, "racer_1800").nearest).toBeCloseTo(0.1, 1);
  expect(find(achievements, "ghost")).toMatchObject({ reachedBy: 0, firstDay: null, nearest: 0 });
});

test("players claim quests, and buy and use consumables again and again", async () => {
  const { currencies, achievements } = await run(
    {
      ...RACES,
      quests: { warm_up: { name: "Race", every: "day", on: "race", reward: { gems: 7 } } },
      items: { fuel: { name: "Fuel", slot: "tank", consumable: true, price: { gems: 1 } } },
      achievements: { thirsty: { name: "Refuel", on: "item_used" } },
    },
    { players: 1 },
  );
  expect(currencies[0].sources).toContainEqual({ name: "Quests", amount: 3 * 7 });
  expect(currencies[0].sinks).toEqual([{ name: "Shop: Tank", amount: 3 * 6 }]);
  expect(achievements).toMatchObject([{ id: "thirsty", firstDay: 1 }]);
});

test("it warns of a game that pays too much, the vault that this empties, and a silent event", async () => {
  const { findings } = await run({
    features: ["roulette"],
    events: { race: {} },
    settings: {
      cookies: { vaultOpening: 20_000 },
      roulette: { pays: { red: 5, black: 5, odd: 5, even: 5, zero: 1 } },
    },
    simulation: { players: { casual: { visitsPerDay: 2, turns: 8 } } },
  });
  expect(findings.filter(({ level }) => level === "warning").map(({ text }) => text)).toEqual([
    expect.stringMatching(/^The vault fell under half on day \d/),
    expect.stringMatching(/^Roulette returns [\d.]+%, so the house loses/),
    "Nobody sent race. Give it a rate under simulation.events.",
  ]);
});

test.each([
  ["steady growth", (day) => 100 * day, false],
  ["a weekly reward", (day) => 700 * Math.floor(day / 7), false],
  ["compound growth", (day) => 100 * 1.05 ** day, true],
])("inflation: %s", (_name, supplyOn, runsAway) => {
  const supply = Array.from({ length: 31 }, (_, day) => supplyOn(day));
  const currencies = [{ name: "Gems", supply, sources: [{ amount: 1 }], sinks: [{ amount: 1 }] }];
  const outcome = { currencies, events: [], returns: [], items: [], achievements: [] };
  const found = findingsOf(compileContent(features, { features: [] }), outcome);
  expect(found.some(({ text }) => /speeding up/.test(text))).toBe(runsAway);
});

test("a report shows names as text, loads nothing, and sets unlike runs side by side", async () => {
  const name = `<script src="//x">'&\u001b[2J`;
  const odd = { ...RACES, currencies: { gems: { name }, dust: { name: "Dust" } } };
  const small = { players: 1, days: 1 };
  const runs = [await run(odd, { ...small, label: name }), await run(RACES, small)];
  const page = renderReport(runs);
  expect(page).toContain("&#60;script src=&#34;//x&#34;&#62;&#39;&#38;");
  expect(page).toContain("This content has none.");
  expect(page).not.toMatch(/<script|<link|<img|url\(|https?:|NaN|undefined|Infinity/);
  expect(summarise(runs)).toMatch(/Dust: held at the end +0 +–/);
  expect(summarise(runs)).not.toContain("\u001b");
});

test.each([
  [{ rce: { perDay: 1 } }, 'simulation.events.rce: there is no event "rce"; did you mean "race"?'],
  [{ race: { perDay: 1 } }, "race.fields.place: give min and max, or mean and spread"],
  [{ race: { perDay: -1 } }, "race.perDay: it must be >=0"],
  [{ race: { perDay: 1, fields: { place: { min: 3, max: 1 } } } }, "min is above max"],
  [{ race: { perDay: 1, fields: { place: { min: 0.5, max: 1 } } } }, "must be whole"],
  [{ race: { perDay: 1, fields: { place: { oneOf: ["first"] } } } }, "of type integer"],
  [{ race: { perDay: 1, fields: { place: { oneOf: [1], weights: [1, 2] } } } }, "one weight"],
  [{ race: { perDay: 1, fields: { plase: { min: 1, max: 2 } } } }, 'did you mean "place"?'],
  [{ joined: { perDay: 1, fields: { origin: { oneOf: ["x"] } } } }, "this event is built in"],
])("the rates %j are refused", (events, message) => {
  expect(() => compileContent(features, { ...RACES, simulation: { events } })).toThrow(message);
});

test("draws have the means that they declare", () => {
  const random = seededRandom(1);
  const meanOf = (draw) => sum(Array.from({ length: 5000 }, () => Number(draw()))) / 5000;
  const field = (draw, type) => meanOf(() => drawField(random, draw, type));
  expect(field({ min: 1, max: 4 }, "integer")).toBeCloseTo(2.5, 1);
  expect(field({ mean: 9, spread: 1 }, "number")).toBeCloseTo(9, 1);
  expect(field({ mean: 0, spread: 1, min: 0 }, "number")).toBeCloseTo(0.4, 1);
  expect(field({ oneOf: [0, 1], weights: [1, 3] }, "integer")).toBeCloseTo(0.75, 1);
  expect(field({ chance: 0.2 }, "boolean")).toBeCloseTo(0.2, 1);
  expect(meanOf(() => around(random, 0.3))).toBeCloseTo(0.3, 1);
});

test("sampled Hokm matches end at seven, and even teams win half", () => {
  const random = seededRandom(1);
  const matches = Array.from({ length: 1000 }, () => sampleMatch(random, 0));
  const isOver = ({ match, winner }) =>
    scoreOf(match)[winner] >= 7 && scoreOf(match)[1 - winner] < 7;
  expect(matches.every(isOver)).toBe(true);
  expect(sum(matches.map(({ winner }) => winner)) / 1000).toBeCloseTo(0.5, 1);
});

test("inequality and medians", () => {
  expect([gini([5, 5, 5]), gini([0, 0]), gini([0, 8, 0, 0])]).toEqual([0, 0, 0.75]);
  expect(richestTenth([1, 6, 3])).toBe(0.6);
  expect([median([3, Infinity]), median([3, Infinity, Infinity]), median([])]).toEqual([
    3,
    null,
    null,
  ]);
});
