import fc from "fast-check";
import { expect, test } from "vitest";
import { openHall } from "../../test/support/hall.ts";
import { amount, chatCommand, choice, defineFeature, optional, player } from "./index.ts";
import { wholeNumber } from "./index.ts";

const named = (id, en, fa = en) => ({ id, name: { en, fa } });
const WARES = [
  named("gold", "Gold"),
  named("ring", "Gold Ring", "انگشتر طلا"),
  named("twin_a", "Twin"),
  named("twin_b", "Twin"),
];
const echo = (name, params) =>
  chatCommand({
    name,
    params,
    run: (_chat, args) => ({
      text: Object.values(args)
        .map((arg) => arg.id ?? arg)
        .join(" "),
    }),
  });
const messages = {
  "feature.stall": "Stall",
  "command.take": "Take",
  "command.take_back": "Take back",
  "command.tip": "Tip",
};
const stall = defineFeature({
  id: "stall",
  strings: { en: messages, fa: messages },
  chat: [
    echo("take", { ware: choice(() => WARES), count: optional(wholeNumber()) }),
    echo("take back", {}),
    echo("tip", { player: player(), amount: amount() }),
  ],
});

async function open() {
  const hall = await openHall({ features: [stall] });
  const names = { ann: "Ann Lee", b1: "Bob", b2: "bob", "discord:900000000000000001": "علی" };
  await Promise.all(Object.entries(names).map(([id, name]) => hall.join(id, name)));
  return { hall, ann: hall.as("ann") };
}

test("commands are understood as people type them", async () => {
  const { ann } = await open();
  const cases = {
    ".take gold": "gold",
    "take gold ring": "ring",
    '  /TAKE\u00a0"Gold  Ring"\t3 ': "ring 3",
    "\u200f.take انگشتر طلا ۱۲": "ring 12",
    ". take twin_b": "twin_b",
    ".take back": "",
    ".tip ann lee 2.5k": "ann 2500",
    ".tip @b2 all": "b2 all",
    ".tip علي 1,000": "discord:900000000000000001 1000",
    ".tip <@!900000000000000001> 5": "discord:900000000000000001 5",
  };
  for (const [text, understood] of Object.entries(cases)) {
    expect(await ann.chat(text), text).toMatchObject({
      text: understood,
      private: false,
      owner: "ann",
    });
  }
});

test("what is unclear gets a private explanation, with buttons for what may be meant", async () => {
  const { ann } = await open();
  const cases = [
    [".take glod rnig 2", "unknown_choice", []],
    [".take gold rnig 2", "unknown_choice", ["take ring 2"]],
    [".take twin", "invalid_ambiguous", ["take twin_a", "take twin_b"]],
    [".tip bob 5", "invalid_ambiguous", ["tip b1 5", "tip b2 5"]],
    [".tip nobody 5", "unknown_name", []],
    ...["-5", "2k50", "1.2.3"].map((typed) => [`.tip ann ${typed}`, "invalid_amount", []]),
    [".take", "invalid_usage", []],
    [".take back now", "invalid_usage", []],
    [".balanse", "unknown_command", ["balance"]],
    [".", "unknown_command", []],
  ];
  for (const [text, code, offers] of cases) {
    const screen = await ann.chat(text);
    expect(screen, text).toMatchObject({ private: true, refusal: { code } });
    expect(
      screen.buttons.flat().map(({ command }) => command),
      text,
    ).toEqual(offers);
  }
  expect((await ann.chat(".take")).text).toBe("Type it like this: .take <ware> [count]");
});

test("only a screen's owner presses its buttons", async () => {
  const { ann } = await open();
  const press = (owner) => ann.call("POST /v1/players/{id}/chat", { text: "take gold", owner });
  expect(await press("b1")).toMatchObject({ private: true, refusal: { code: "not_your_menu" } });
  expect((await press("ann")).text).toBe("gold");
});

test("balance, top, achievements and help show the realm as it is", async () => {
  const { hall, ann } = await open();
  await hall.as("b1").grant(250);
  expect((await ann.chat(".balance b1")).fields[0]).toMatchObject({
    name: "Coins",
    value: "🪙 1,250\nFor the shop, hunts, guilds and card matches",
  });
  expect((await ann.chat(".bal", { locale: "fa" })).fields[0]).toMatchObject({
    name: "سکه",
    value: "🪙 ۱٬۰۰۰\nبرای فروشگاه، شکار، انجمن و بازی ورق",
  });
  const top = await ann.chat(".top");
  expect(top.text.split("\n").slice(0, 2)).toEqual(["🥇 Bob · 1,250", "🥈 Ann Lee · 1,000"]);
  expect(top.footer).toBe("You are number 2, with 1,000.");
  expect((await ann.chat(".achievements adventure")).text).toBe("0 of 17 unlocked");
  expect((await ann.chat(".help take")).fields.map(({ name }) => name)).toEqual([
    ".take <ware> [count]",
    ".take back",
  ]);
});

test("help turns pages when there are more commands or features than a screen holds", async () => {
  const features = Array.from({ length: 30 }, (_, n) => {
    const en = { [`feature.f${n}`]: `F${n}`, [`command.do_n${n}`]: "Do" };
    return defineFeature({ id: `f${n}`, strings: { en, fa: en }, chat: [echo(`do n${n}`, {})] });
  });
  const ann = await (await openHall({ features })).join("ann");
  for (const [text, last] of Object.entries({ ".help all": "F29", ".help do": ".do n29" })) {
    const first = await ann.chat(text);
    const second = await ann.chat(first.buttons[0][1].command);
    const third = await ann.chat(second.buttons[0][1].command);
    expect(first.fields).toHaveLength(25);
    expect([...second.fields, ...third.fields].map(({ name }) => name)).toContain(last);
  }
});

test("a repeated message runs its command once, and tells what it unlocked", async () => {
  const { ann } = await open();
  await ann.grant(98_900);
  const [first, repeat] = [
    await ann.chat(".daily", { key: "k" }),
    await ann.chat(".daily", { key: "k" }),
  ];
  expect(repeat.fields).toEqual(first.fields);
  expect(first.fields.at(-1).value).toBe("🏆 Coin Frenzy · 20,000 Coins");
  expect((await ann.read()).balances.coins).toBe(120_400);
});

test("completions offer commands, and then their choices", async () => {
  const { ann } = await open();
  const complete = async (text) =>
    (await ann.call("GET /v1/players/{id}/chat/completions", { text })).data.map(
      (each) => each.text,
    );
  expect(await complete(".tak")).toEqual([".take ", ".take back"]);
  expect(await complete(".take gold r")).toContain(".take ring");
});

test("any words after any command, in either language, get a screen", async () => {
  const { hall, ann } = await open();
  const names = hall.engine.features.flatMap(({ chat = [] }) => chat.map(({ name }) => name));
  const likely = fc.constantFrom(
    "all",
    "1",
    "0",
    "999999999999999",
    "b1",
    "ann",
    "constructor",
    "red",
    "picture1",
    "{x}",
    "۵",
  );
  const words = fc.array(fc.oneof(likely, fc.string({ unit: "binary", maxLength: 6 })), {
    maxLength: 3,
  });
  const property = fc.asyncProperty(
    fc.constantFrom(...names),
    words,
    fc.constantFrom("en", "fa"),
    async (name, rest, locale) => {
      expect(await ann.chat([name, ...rest].join(" "), { locale })).toHaveProperty("owner", "ann");
    },
  );
  await fc.assert(property, { seed: 9, numRuns: 1000 });
  await hall.expectCleanAudit();
});
