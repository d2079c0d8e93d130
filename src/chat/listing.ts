// Which commands a realm has, and which of them its players are told of.
import { z } from "zod";
import { defineSettings, openFeatures, settingsOf, type Content } from "../engine/index.ts";
import type { ChatCommand, ChatFeature } from "./commands.ts";

export const chatSettings = defineSettings({
  id: "chat",
  labels: {
    shortList: { en: "Short list of slash commands", fa: "فهرست کوتاه فرمان‌های اسلش" },
  },
  schema: z.strictObject({
    shortList: z
      .boolean()
      .describe("Members see only the everyday slash commands, and reach the rest with /more."),
    everyday: z
      .array(z.string())
      .describe("The commands on the short list, beside each game's own."),
  }),
  defaults: {
    shortList: false,
    everyday: [
      ...["help", "balance", "daily", "pay", "work", "rank", "top", "shop", "inventory", "profile"],
      ...["buy", "quests", "giveaway", "lottery", "link", "hunt", "zoo", "battle", "cookies steal"],
    ],
  },
});

export function commandsOf(content: Content, features: readonly ChatFeature[]): ChatCommand[] {
  const byName = new Map<string, ChatCommand>();
  for (const feature of features) {
    for (const command of feature.chat ?? []) {
      const wins = command.replaces
        ? feature.isUsed?.(content) !== false
        : !byName.has(command.name);
      if (wins) byName.set(command.name, command);
    }
  }
  return [...byName.values()];
}

/** Those of the features that are switched on and in use, without the ones that only buttons send. */
export function offeredCommands(content: Content, features: readonly ChatFeature[]): ChatCommand[] {
  const open = new Set(openFeatures(content, features).flatMap(({ chat = [] }) => chat));
  return commandsOf(content, features).filter((command) => open.has(command) && !command.internal);
}

/** The commands that are named after their games, and so open them. */
export const gameCommandsOf = (features: readonly ChatFeature[]): string[] =>
  features.flatMap(({ id, game, chat = [] }) =>
    game && chat.some(({ name }) => name === id) ? id : [],
  );

/** The names on a realm's short list, if it has one. A maker's own commands are always on it. */
export function shortListOf(content: Content): string[] | undefined {
  const { shortList, everyday } = settingsOf(content, chatSettings);
  if (!shortList) return undefined;
  const own = content.features.flatMap(({ builtIn, chat = [] }: ChatFeature) =>
    builtIn ? [] : chat,
  );
  return [...everyday, ...gameCommandsOf(content.features), ...own.map(({ name }) => name)];
}
