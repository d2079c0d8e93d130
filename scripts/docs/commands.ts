import type { Command } from "commander";
import { descriptionOf, usageOf, type ChatFeature } from "../../src/chat/commands.ts";
import { program } from "../../src/adapters/cli/program.ts";
import { ALL_SETTINGS, flagOf } from "../../src/adapters/cli/settings.ts";
import { OWN_COMMANDS } from "../../src/adapters/discord/own-commands.ts";
import type { Content } from "../../src/engine/index.ts";
import type { Translator } from "../../src/i18n/index.ts";
import { code, page, sentence, table } from "./markdown.ts";

type Declared = Pick<
  NonNullable<ChatFeature["chat"]>[number],
  "name" | "aliases" | "params" | "internal"
>;

const chatTable = (t: Translator, commands: readonly Declared[], mark = "."): string =>
  table(
    ["Command", "Does", "Also"],
    commands
      .filter(({ internal }) => !internal)
      .map((command) => [
        code(mark + usageOf(command).slice(1)),
        descriptionOf(t, command),
        (command.aliases ?? []).map(code).join(", "),
      ]),
  );

const SETTING_FLAGS = ALL_SETTINGS.map(flagOf);

function rowsOf(command: Command, before: string): string[][] {
  const name = `${before} ${command.name()}`;
  if (command.commands.length > 0) return command.commands.flatMap((each) => rowsOf(each, name));
  const words = command.registeredArguments.map((argument) => {
    const word = argument.name() + (argument.variadic ? "..." : "");
    return argument.required ? `<${word}>` : `[${word}]`;
  });
  const options = command.options
    .filter(({ long = "" }) => !SETTING_FLAGS.includes(long))
    .map(({ flags, description }) => code(flags) + (flags === "--json" ? "" : `: ${description}`));
  return [
    [
      code([name, ...words].join(" ").trim()),
      sentence(command.description()),
      options.join("<br>"),
    ],
  ];
}

export function commandsPage(content: Content, t: Translator): string {
  const features: readonly ChatFeature[] = content.features;
  return page("Commands", [
    "## In chat",
    [
      "These work in the web app's chat panel, and as slash commands in [Discord](../owners/discord.md). `<this>`",
      "is needed and `[this]` may be left out. A player is a mention, an id or a name.",
    ].join("\n"),
    [
      "Names are matched without regard to case, accents, spaces, punctuation or invisible characters.",
      "When a command can be read in two ways, nothing happens, and the reply offers both. Quotes say",
      'where a name ends: `.poke "Rex 2"` pokes Rex 2, and `.poke "Rex" 2` pokes Rex twice.',
    ].join("\n"),
    ...features.flatMap(({ id, chat = [] }) =>
      chat.length > 0 ? [`### ${t.say(`feature.${id}`)}`, chatTable(t, chat)] : [],
    ),
    "### Only in Discord",
    chatTable(t, OWN_COMMANDS, "/"),
    "## On the command line",
    [
      "Each follows `guildhall`, and takes the flags of [the settings](settings.md#of-the-process)",
      "that it uses. `--json` prints a report as JSON. Bad input exits with 2.",
    ].join("\n"),
    table(
      ["Command", "Does", "Options"],
      program.commands.flatMap((command) => rowsOf(command, "")),
    ),
  ]);
}
