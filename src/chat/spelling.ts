// How a command is written for its reader: in their language, and with the realm's own currency.
import { LOCALES, matchKey, renamedIn, type Content } from "../engine/index.ts";
import { usageOf, type Chat, type ChatCommand } from "./commands.ts";
import { findCommand } from "./parse.ts";
import { isPersian, translateName } from "./persian.ts";

type Reader = Pick<Chat, "t" | "content" | "commands">;

/** What to type for a command, without the dot. Only a name that leads back to it is given. */
export function typedName({ t, content, commands }: Reader, command: ChatCommand): string {
  const { name, aliases = [] } = command;
  const persian = t.locale === "fa" && (aliases.find(isPersian) ?? translateName(name));
  const isSound = persian && findCommand(commands, persian.split(" "))?.command.name === name;
  const [first = "", ...rest] = (isSound ? persian : name).split(" ");
  const renamed = renamedIn(content, t.locale).get(first)?.toLowerCase() ?? "";
  const isFree = /^\p{L}+$/u.test(renamed) && !findCommand(commands, [renamed]);
  return [isFree ? renamed : first, ...rest].join(" ");
}

/** The words with a currency's built-in name in place of its new one, as in `.gems give`. */
export function withBuiltInName(content: Content, [first = "", ...rest]: string[]): string[] {
  const pairs = LOCALES.flatMap((locale) => [...renamedIn(content, locale)]);
  const [builtIn = first] = pairs.find(([, name]) => matchKey(name) === matchKey(first)) ?? [];
  return [builtIn, ...rest];
}

export const sayCommand = (chat: Chat, command: ChatCommand): string =>
  `.${chat.slashUsageOf ? command.name : typedName(chat, command)}`;

/** With its arguments, in the syntax that the player is using. */
export const sayUsage = (chat: Chat, command: ChatCommand): string =>
  chat.slashUsageOf?.(command) ?? usageOf({ ...command, name: typedName(chat, command) });
