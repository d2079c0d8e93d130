import { expect, test } from "vitest";
import { openHall } from "../../test/support/hall.ts";
import { RELEASED_COMMANDS } from "../../test/support/released-commands.ts";
import { OWN_COMMANDS } from "../adapters/discord/own-commands.ts";
import { compileContent } from "../engine/index.ts";
import { knownFeatures } from "../guildhall.ts";
import { commandsOf, offeredCommands } from "./listing.ts";
import { findCommand, wordsOf } from "./parse.ts";
import { typedName } from "./spelling.ts";

const features = knownFeatures();

test.each([false, true])("released names keep their meaning, with one currency: %s", (enabled) => {
  const content = compileContent(features, { settings: { one_currency: { enabled } } });
  const commands = [...commandsOf(content, features), ...OWN_COMMANDS];
  for (const [name, params, aliases] of RELEASED_COMMANDS) {
    for (const typed of [name, ...aliases]) {
      const { command, rest } = findCommand(commands, wordsOf(typed));
      expect([command.name, rest], typed).toEqual([name, []]);
      expect(Object.keys(command.params), typed).toEqual(expect.arrayContaining(params));
    }
  }
});

test("each of a player's released commands has a Persian name", () => {
  const content = compileContent(features);
  const reader = { t: { locale: "fa" }, content, commands: commandsOf(content, features) };
  const names = offeredCommands(content, features)
    .filter(({ name, staff }) => !staff && RELEASED_COMMANDS.some(([each]) => each === name))
    .map((command) => typedName(reader, command));
  expect(names.filter((name) => /[a-z]/.test(name))).toEqual([]);
});

test("help starts short, and speaks Persian to a Persian reader, as completions do", async () => {
  const ann = await (await openHall()).join("ann");
  const start = await ann.chat(".help");
  expect(start.title).toBe("Start here");
  expect(start.fields.flatMap(({ value }) => value.split("\n")).length).toBeLessThan(13);
  expect(JSON.stringify([start, await ann.chat(".help all")])).not.toMatch(
    /admin|setup|saucer bet/,
  );

  const fa = { locale: "fa" };
  expect((await ann.chat(".راهنما", fa)).fields[0].value).toMatch(/^\.روزانه/);
  const { data } = await ann.call("GET /v1/players/{id}/chat/completions", { text: ".تیم ب" }, fa);
  expect(data[0].text).toBe(".تیم بهترین");
  expect((await ann.chat(".کلوچه دریافت", fa)).refusal).toBeUndefined();
});
