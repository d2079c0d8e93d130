import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { compileContent, ContentError, defineSettings, settingsOf } from "../index.ts";

const settings = defineSettings({
  id: "racing",
  schema: z.strictObject({
    laps: z.int(),
    fees: z.strictObject({ entry: z.int(), tyres: z.int() }),
  }),
  defaults: { laps: 3, fees: { entry: 10, tyres: 2 } },
});

const racing = {
  id: "racing",
  settings,
  content: {
    currencies: { gems: { name: "Gems" }, fuel: { name: "Fuel" } },
    events: { race: { place: "integer", track: "string" } },
    stats: { wins: { on: "race", where: { place: 1 }, fold: "count" } },
    achievements: {
      racer: { name: { en: "Win {goal}", fa: "{goal} برد" }, stat: "wins", goals: [1, 1000] },
    },
    items: { car: { name: "Car", slot: "ride", price: { gems: 5, fuel: 9 } } },
  },
};

test("an owner overrides single settings and keeps the rest", () => {
  const own = {
    items: { car: { price: { gems: 7, fuel: null } } },
    settings: { racing: { fees: { entry: 0 } } },
  };
  const content = compileContent([racing], own);
  expect(content.items.get("car")).toMatchObject({ name: { en: "Car", fa: "Car" } });
  expect(content.items.get("car").price).toEqual({ gems: 7 });
  expect(settingsOf(content, settings)).toEqual({ laps: 3, fees: { entry: 0, tyres: 2 } });
  expect(content.names.get("achievement.racer_1000")).toEqual({ en: "Win 1,000", fa: "۱٬۰۰۰ برد" });
});

test.each([
  [
    { stats: { wins: { on: "rase" } } },
    'stats.wins.on: there is no event "rase"; did you mean "race"?',
  ],
  [{ stats: { wins: { where: { place: "1" } } } }, "stats.wins.where.place: expected a number"],
  [{ stats: { wins: { fold: "sum", of: "track" } } }, "stats.wins.of: name a number field of race"],
  [{ items: { car: { price: { gem: 1 } } } }, 'items.car.price.gem: there is no currency "gem"'],
  [
    { items: { car: { price: { gems: 1.5 } } } },
    "items.car.price.gems: expected a whole number, not 1.5",
  ],
  [{ items: { car: { colour: "red" } } }, 'items.car.colour: there is no key "colour"'],
  [
    { items: { constructor: { name: "C", slot: "s" } } },
    "items.constructor: this word is reserved",
  ],
  [{ items: { car: { earned: { stat: "wins", goal: 1 } } } }, "an earned item is never for sale"],
  [{ achievements: { racer: { rewards: [{}] } } }, "give one reward for each of the goals"],
  [{ achievements: { racer: { balance: "gems" } } }, "give exactly one of"],
  [
    { achievements: { racer_1: { name: "R", stat: "wins", goal: 2 } } },
    'the id "racer_1" is taken',
  ],
  [{ leaderboards: { gems: { stat: "wins" } } }, "a currency's board has this id"],
  [{ realm: { timeZone: "Mars/Olympus" } }, "realm.timeZone"],
  [{ settings: { racing: { laps: "3" } } }, "settings.racing.laps"],
  [{ settings: { rowing: {} } }, "settings.rowing: no such feature"],
])("%j is refused with its field", (own, message) => {
  expect(() => compileContent([racing], own)).toThrow(message);
});

test("two features cannot declare one id", () => {
  const twin = { id: "twin", content: { currencies: { gems: { name: "Gems" } } } };
  expect(() => compileContent([racing, twin])).toThrow("currencies.gems: declared twice");
});

test("whatever is laid over content, it compiles or is refused as content", () => {
  const paths = [
    "",
    "items",
    "items.car",
    "items.car.price",
    "stats.wins.where",
    "stats.wins.of",
    "events.race",
    "achievements.racer.goals",
    "achievements.racer.name",
    "settings",
    "settings.racing",
    "rarities.common",
    "stats.xp",
    "levels",
  ];
  const property = fc.property(
    fc.constantFrom(...paths),
    fc.jsonValue({ maxDepth: 2 }),
    (path, value) => {
      const own = path
        .split(".")
        .filter(Boolean)
        .reduceRight((inner, key) => ({ [key]: inner }), value);
      try {
        compileContent([racing], own);
      } catch (error) {
        expect(error).toBeInstanceOf(ContentError);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 600 });
});
