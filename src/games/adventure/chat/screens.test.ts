import fc from "fast-check";
import { expect, test } from "vitest";
import { openHall } from "../../../../test/support/hall.ts";
import { HOUR } from "../../../engine/index.ts";
import { animals } from "../animals.ts";

async function start(zoo = { red_fox: 4, grey_wolf: 2, hound: 1 }, adventure = {}) {
  const hall = await openHall({ content: { settings: { adventure } } });
  const ann = await hall.join("ann");
  const give = (path, input) =>
    hall.call(`POST /v1/players/{id}/${path}`, input, { player: "ann" });
  for (const [animal, count] of Object.entries(zoo)) await give("animals", { animal, count });
  return { hall, ann, give };
}

test.each([
  [".sell all", 190],
  [".sell Rare", 100],
  [".sell all rares", 100],
  [".sell red fox", 20],
  [".sell red fox 3", 60],
  [".SELL  3 foxes", 60],
  [".sell red_fox all", 80],
  [".sell duplicates", 120],
  ["فروش روباه سرخ ۳", 60],
  ["فروش تكراري ها", 120],
  ["فروش همه", 190],
  [".sell red fox 5", "too_few_animals"],
  [".sell red fox -1", "invalid_sale_count"],
  [".sell red fox 0", "invalid_sale_count"],
  [".sell red fox 1.5", "invalid_sale_count"],
  [".sell rare 1", "invalid_sale_count"],
  [".sell rde fox", "unknown_choice"],
  [".sell hedgehog", "animal_in_team"],
])("%s gives %s", async (text, outcome) => {
  const { ann } = await start();
  const { refusal } = await ann.chat(text);
  const gain = (await ann.read()).balances.coins - 1000;
  expect([refusal?.code, gain]).toEqual(
    typeof outcome === "number" ? [undefined, outcome] : [outcome, 0],
  );
});

test("no jumble of words sells a team member or pays the wrong price", async () => {
  const { hall, ann } = await start({ red_fox: 40, hound: 40 });
  const words = [
    "all",
    "red",
    "fox",
    "hound",
    "common",
    "2",
    "۳",
    "-1",
    "1e3",
    "2k",
    "half",
    "\u200c",
    "🦊",
  ];
  const jumbles = fc.array(fc.constantFrom(...words), { maxLength: 4 });
  for (const jumble of fc.sample(jumbles, { seed: 1, numRuns: 120 })) {
    await ann.chat(`.sell ${jumble.join(" ")}`);
  }
  const { zoo } = await ann.call("GET /v1/players/{id}/adventure");
  const held = Object.fromEntries(zoo.map(({ animal, count }) => [animal, count]));
  expect(Math.min(held.hound, held.alley_cat, held.hedgehog)).toBe(1);
  const { coins } = (await ann.read()).balances;
  expect(coins).toBe(1000 + (41 - held.hound) * 10 + (40 - held.red_fox) * 20);
  expect(hall.errors).toEqual([]);
});

test.each([
  ".weapon equip oak club 3",
  ".weapon equip Oak Club hedgehog",
  "سلاح تجهیز چماق بلوط ۳",
])("%s arms the hedgehog", async (text) => {
  const { ann } = await start({});
  await ann.chat(".weapon buy oak club");
  expect((await ann.chat(text)).fields[2].value).toContain("Oak Club · +10% attack");
});

test("a weapon's description follows its figures", async () => {
  const { ann } = await start({}, { weapons: { oak_club: { effects: { attack: 77 } } } });
  expect((await ann.chat(".weapons")).fields[0].value).toContain("+77% attack");
});

test("a hunt wears the equipped aura", async () => {
  const { hall, ann, give } = await start({});
  expect((await ann.chat(".hunt")).aura).toBeUndefined();
  await give("items", { item: "epic_aura" });
  await ann.call("PUT /v1/players/{id}/equipped/{slot}", { slot: "aura", item: "epic_aura" });
  hall.clock.advance(HOUR);
  const { aura, color } = await ann.chat(".hunt");
  expect([aura.id, color]).toEqual(["epic_aura", aura.colors[0]]);
});

test.each(["en", "fa"])("every button works in %s, and screens fit Discord", async (locale) => {
  const { hall, ann, give } = await start(
    Object.fromEntries(Object.keys(animals).map((id) => [id, 1e6])),
  );
  await ann.grant(1e6);
  await give("lootboxes/grants", { count: 2 });
  const commands = new Set(["daily", "sell"]);
  const refusals = new Set();
  for (const command of commands) {
    hall.clock.advance(HOUR);
    const { fields, buttons, selects, refusal } = await ann.chat(command, { locale });
    refusals.add(refusal?.code);
    expect(buttons.length + selects.length).toBeLessThanOrEqual(5);
    expect(fields.filter(({ value }) => value === "" || value.length > 1024)).toEqual([]);
    const offered = [...buttons.flat(), ...selects.map(({ options }) => options[0])];
    for (const next of offered) if (!next.disabled) commands.add(next.command);
  }
  expect([...commands]).toEqual(
    expect.arrayContaining(["lootbox", "weapons 3", "dungeon leave 1"]),
  );
  expect([...refusals].filter((code) => /^(invalid|unknown)_/.test(code))).toEqual([]);
});
