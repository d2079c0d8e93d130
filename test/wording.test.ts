import { readdirSync, readFileSync } from "node:fs";
import { IntlMessageFormat } from "intl-messageformat";
import { expect, test } from "vitest";
import { commandsOf, findCommand, wordsOf } from "../src/chat/index.ts";
import { loadIcons } from "../src/platform/icons/index.ts";
import { phrasebookOf } from "../src/i18n/index.ts";
import { openHall } from "./support/hall.ts";

async function open() {
  const { engine } = await openHall();
  const content = await engine.content("default");
  const [en, fa] = ["en", "fa"].map((locale) => phrasebookOf(engine.features, content, locale));
  return { features: engine.features, content, en, fa };
}

const argumentsOf = (elements) =>
  elements.flatMap(({ type, value, options = {} }) => [
    ...(type === 0 || value === undefined ? [] : [value]),
    ...Object.values(options).flatMap((option) => argumentsOf(option.value)),
  ]);
const parse = (message) =>
  new IntlMessageFormat(message, "en", undefined, { ignoreTag: true }).getAst();

test("every message parses in both languages, and Persian asks for nothing that English lacks", async () => {
  const { features, en, fa } = await open();
  for (const { id, strings } of features.filter((feature) => feature.strings)) {
    expect(Object.keys(strings.fa).sort(), id).toEqual(Object.keys(strings.en).sort());
  }
  for (const [key, message] of Object.entries(en.messages)) {
    expect(argumentsOf(parse(message)), key).toEqual(
      expect.arrayContaining(argumentsOf(parse(fa.messages[key]))),
    );
  }
});

test("every built-in name has a Persian form", async () => {
  const { fa } = await open();
  expect(Object.entries(fa.names).filter(([, name]) => !/\p{sc=Arabic}/u.test(name))).toEqual([]);
});

test("every refusal in the source, and every chat command, has its message", async () => {
  const { features, en } = await open();
  const source = readdirSync("src", { recursive: true })
    .filter((path) => /(?<!\.test)\.ts$/.test(path))
    .map((path) => readFileSync(`src/${path}`, "utf8"))
    .join("\n");
  const codes = [...source.matchAll(/(?:new Refusal|new ArgumentError|refuse)\(\s*"(\w+)"/g)].map(
    ([, code]) => code,
  );
  const commands = features.flatMap(({ id, chat = [] }) =>
    chat.flatMap(({ name }) => [`feature.${id}`, `command.${name.replaceAll(" ", "_")}`]),
  );
  expect(codes.length).toBeGreaterThan(30);
  const keys = [...codes.map((code) => `refusal.${code}`), ...commands];
  expect(keys.filter((key) => !(key in en.messages))).toEqual([]);
});

test("each name and alias reaches its own chat command", async () => {
  const { features, content } = await open();
  const commands = commandsOf(content, features);
  const all = features.flatMap(({ chat = [] }) => chat);
  const lost = all
    .filter(({ replaces }) => !replaces)
    .flatMap((command) =>
      [command.name, ...(command.aliases ?? [])].filter(
        (name) => findCommand(commands, wordsOf(name))?.command !== command,
      ),
    );
  expect(lost).toEqual([]);
});

test("every icon that content names exists", async () => {
  const { content } = await open();
  const icons = await loadIcons();
  const { currencies, categories, achievements, slots, boards, items, quests } = content;
  const named = [currencies, categories, achievements, slots, boards, items, quests].flatMap(
    (table) => [...table.values()].flatMap((each) => each.icon ?? each.look?.icon ?? []),
  );
  expect(named.filter((icon) => !icons.has(icon))).toEqual([]);
});
