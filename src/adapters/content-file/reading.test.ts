import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../../test/support/databases.ts";
import { contentJsonSchema } from "../../engine/index.ts";
import { knownFeatures } from "../../guildhall.ts";
import { phrasebookOf } from "../../i18n/index.ts";
import { EXAMPLE } from "./example.ts";
import { ContentFileError, readContent, readContentFile } from "./index.ts";

const features = knownFeatures();
const read = (text) => readContent("game.yaml", Buffer.from(text), knownFeatures);
const messageOf = (reading) => reading.then(() => "accepted").catch(({ message }) => message);
const withGems = (more) => `features: []\ncurrencies:\n  gems:\n    name: Gems\n${more}\n`;
const ladder = (goals) =>
  withGems(`achievements:\n  rich: { name: R, balance: gems, goals: ${goals} }`);

describe("a file as people save it", () => {
  const utf16 = (text) => Buffer.from(text, "utf16le");
  test.each([
    ["a byte-order mark", (text) => `\ufeff${text}`],
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["CR", (text) => text.replaceAll("\n", "\r")],
    ["UTF-16", (text) => utf16(`\ufeff${text}`)],
    ["UTF-16, big-endian, unmarked", (text) => utf16(text).swap16()],
    ["1,000", (text) => text.replace("gems: 1000", "gems: 1,000")],
    ["1_000", (text) => text.replace("gems: 1000", "gems: 1_000")],
    ["Persian digits", (text) => text.replace("gems: 1000", "gems: ۱٬۰۰۰")],
    ["a tab after a colon", (text) => text.replace("slot: car", "slot:\tcar")],
    ["an empty section", (text) => `${text}rarities:\n  # none yet\n`],
    ["JSON", (_text, own) => JSON.stringify({ $schema: "./x.json", ...own }, null, "\t")],
  ])("with %s reads the same", async (_name, save) => {
    const { own } = await read(EXAMPLE);
    expect((await read(save(EXAMPLE, own))).own).toEqual(own);
  });

  test.each([
    ["[1,000, 20,000]", [1000, 20_000]],
    ["[1,10,100]", [1, 10, 100]],
    ["[1, 500]", [1, 500]],
  ])("the goals %s are %j", async (typed, goals) => {
    expect((await read(ladder(typed))).own.achievements.rich.goals).toEqual(goals);
  });

  test("aliases and merges are followed", async () => {
    const items =
      "items:\n  a: &car { name: A, slot: car, price: { gems: 1,500 } }\n  b: { <<: *car, name: B }";
    const { own } = await read(withGems(items));
    expect(own.items.b).toEqual({ name: "B", slot: "car", price: { gems: 1500 } });
  });
});

test.each([
  [withGems("\tstart: 5"), ":5: this is indented with a tab"],
  [withGems("\u00a0\u00a0start: 5"), ":5: this is indented with a special space"],
  [withGems("    start: 1.000"), ":5: currencies.gems.start: 1.000 can be read two ways"],
  [withGems("    start: 1,00"), ':5: currencies.gems.start: expected a number, not "1,00"'],
  [withGems("    color: #ffcc00"), ":5: currencies.gems.color: this has no value"],
  [withGems("    transferable: yes"), 'expected true or false, not "yes"'],
  [withGems("    icon: cut-diamnd"), 'has no icon "cut-diamnd"; did you mean "cut-diamond"?'],
  [withGems("  gems: { name: Again }"), ":5: currencies.gems: this is already on line 3"],
  [withGems("achievments: {}"), ':5: achievments: there is no key "achievments"; did you mean'],
  [withGems("events:\n  joined: { at: number }"), ":6: events.joined: this is a built-in event"],
  [withGems("settings:\n  hokm: {}"), ":6: settings.hokm: no such feature runs"],
  [
    withGems("translations:\n  en:\n    wallet.title: Of {playr}"),
    ':7: translations.en.wallet.title: this message has no parameter "playr"',
  ],
  [ladder("[1,500]"), ":6: 1,500 can be read two ways"],
  [Buffer.from(withGems("# café"), "latin1"), ":5: this is not UTF-8"],
  ["features: [hokn]", 'there is no feature "hokn"; did you mean "hokm"?'],
  ["features:", "write [] for none"],
  ["a: { name: Win {goal} races }", ":1: put text with { } in quotes"],
  ["a:\n  b: { color: #ffcc00 }\n  c: 1", ":2: put a colour in quotes"],
  ["a:\n  b: { c: 1\n  d: 1", "a closing } is missing"],
  ["a:\n   b: 1\n  c: 1", ":3: check the indentation"],
  ["a: { name: Act 1: Dawn }", "put text with a colon in quotes"],
  ["a: {gems:5}", "put a space after the colon"],
  ["events:\n  login:\n", "write {} for an event with no fields"],
  [withGems("    icon: shell"), "try armoured-shell, "],
  [withGems("items:\n  a: { name: A, slot: s, price: 5 }"), "with its amount, as in { gems: 5 }"],
  [withGems("stats:\n  a: { on: joined, fold: count, where: { b: [1] } }"), "{ oneOf: [a, b] }"],
  [EXAMPLE.replace("Win {goal}", "Win {count}"), "only {goal} is filled in, not {count}"],
  ["\n", ":1: the file is empty"],
  [withGems("    start:\u00a05"), ":5: a special space follows the colon"],
  ['{\n  // none\n  "features": []\n}', ":2: a comment starts with #"],
  ["just words", "expected sections"],
  ["a: &a [*a]", "no &a ends before this alias"],
  ["[".repeat(3000) + "]".repeat(3000), "nested more than 32 deep"],
])("mistake %# is reported with its line", async (text, message) => {
  expect(await messageOf(read(text))).toContain(message);
});

test("one mistake does not hide the others", async () => {
  const text = EXAMPLE.replace("transferable", "transferrable")
    .replace("fold: lowest", "fold: lowst")
    .replace("stat: races_won", "stat: race_won")
    .replace("price: { gems: 5 }", "price: { gem: 5 }")
    .replace("gems: 120", "gems: lots");
  const { mistakes } = await read(text).catch((error) => error);
  const lines = text.split("\n");
  expect(mistakes.map(({ line, message }) => [lines[line - 1], message])).toEqual(
    [
      ["transferrable", 'did you mean "transferable"?'],
      ["lowst", 'did you mean "lowest"?'],
      ["race_won", 'did you mean "races_won"?'],
      ["gem: 5", 'did you mean "gems"?'],
      ["lots", "expected a number"],
    ].map((row) => row.map((part) => expect.stringContaining(part))),
  );
});

test("a field of the wrong type is one mistake, however often it is used", async () => {
  const wrong = read(EXAMPLE.replace("seconds: number", "seconds: float"));
  expect((await wrong.catch((error) => error)).mistakes).toHaveLength(1);
});

test("what works and is probably not meant is a warning, with its line", async () => {
  expect((await read(EXAMPLE)).warnings).toEqual([]);
  const { warnings } = await read(`items:
  wooden_chest: { name: Chest, slot: chests, price: { coins: 100 } }
  portrait: { name: Portrait, slot: pictur }
stats:
  chests: { on: item_bought, where: { item: woden_chest }, fold: count }
payouts:
  refund: { on: item_bought, where: { item: wooden_chest }, pay: { coins: 500 } }
  fair: { on: item_bought, where: { item: picture1 }, pay: { coins: 1 } }
`);
  const lines = warnings.map(({ line, message }) => `${line}: ${message}`);
  expect(lines.sort()).toEqual([
    '2: there is no slot "chests"; declare it under slots',
    "3: nothing in the content gives or sells it, so only a key or staff can",
    '3: there is no slot "pictur"; did you mean "picture"? If not, declare it under slots',
    '5: there is no item "woden_chest"; did you mean "wooden_chest"?',
    "7: wooden_chest costs 100 coins, and buying it pays 500",
  ]);
});

test("a file's own boards come first", async () => {
  const { boards } = (await read(EXAMPLE)).content;
  expect([...boards.keys()]).toEqual(["fastest", "winners", "gems", "xp", "achievements"]);
});

test("an exploding, oversized or missing file is refused", async () => {
  const layers = Array.from(
    { length: 30 },
    (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`,
  );
  expect(await messageOf(read(["a0: &a0 x", ...layers].join("\n")))).toContain("repeat too much");
  const file = join(scratchFolder(), "big.yaml");
  expect(await messageOf(readContentFile(file, knownFeatures))).toContain("there is no such file");
  writeFileSync(file, "");
  truncateSync(file, 2 ** 32);
  expect(await messageOf(readContentFile(file, knownFeatures))).toContain("1 MiB at most");
});

test("an item's image is read from beside the file", async () => {
  const folder = scratchFolder();
  const create = { width: 900, height: 600, channels: 3, background: "red" };
  await sharp({ create }).toFile(join(folder, "car.jpg"));
  const readWith = (image) => {
    writeFileSync(
      join(folder, "a.yaml"),
      withGems(`items:\n  car: { name: C, slot: s, image: ${image} }`),
    );
    return readContentFile(join(folder, "a.yaml"), knownFeatures);
  };
  expect((await readWith("car.jpg")).content.items.get("car").image).toMatch(/^data:image\/png/);
  expect(await messageOf(readWith("van.jpg"))).toContain(":6: items.car.image: there is no file");
  expect(await messageOf(readWith("a.yaml"))).toContain("is not a PNG");
});

test("features bring what they need, and any name or message can be replaced", async () => {
  const { content } = await read(`
features: [saucer]
currencies: { cookies: { name: { en: Chips } } }
translations: { en: { wallet.title: "Purse of {player}" } }`);
  const ids = content.features.map(({ id }) => id);
  expect(ids).toEqual(expect.arrayContaining(["slots", "cookies", "currencies", "shop", "wallet"]));
  expect(ids).not.toContain("adventure");
  expect(content.names.get("currency.cookies")).toEqual({ en: "Chips", fa: "کلوچه" });
  expect(phrasebookOf(features, content, "en").messages["wallet.title"]).toBe("Purse of {player}");
});

test("each feature can run alone", async () => {
  for (const { id } of features.filter(({ optional }) => optional)) {
    expect(await messageOf(read(`features: [${id}]`)), id).toBe("accepted");
  }
});

test("the JSON Schema knows every section and each feature's settings", () => {
  const { properties } = contentJsonSchema(features);
  expect(properties.features.items.enum).toContain("hokm");
  expect(properties.settings.properties.sales.properties.automatic.type).toBe("boolean");
  expect(JSON.stringify(properties.stats)).toContain("best_streak");
});

test("however a file is damaged, it is read or refused as a file", async () => {
  const scraps = [
    ..."{}[]:,&*!?|>#\"'\t\n-",
    "<<: ",
    "null",
    "__proto__",
    "? ",
    "&a ",
    "*a ",
    "1,000",
    "",
  ];
  const edit = fc.tuple(fc.nat(EXAMPLE.length), fc.nat(12), fc.constantFrom(...scraps));
  const property = fc.asyncProperty(fc.array(edit, { maxLength: 3 }), async (edits) => {
    const text = edits.reduce(
      (t, [at, cut, put]) => t.slice(0, at) + put + t.slice(at + cut),
      EXAMPLE,
    );
    await read(text).catch((error) => expect(error).toBeInstanceOf(ContentFileError));
  });
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 150) });
});
