import { choice, offeredCommands, shortListOf, type ChatFeature } from "../../chat/index.ts";
import { renamedIn, SECOND, type Content } from "../../engine/index.ts";
import { translatorOf } from "../../i18n/index.ts";
import { ACTIVITY_COMMANDS } from "./activity/commands.ts";
import { IMPORT_COMMANDS } from "./importing/commands.ts";
import { discord } from "./feature.ts";
import { chooseLanguage } from "./members.ts";
import { linkTo, ownCommand, type OwnCommandContext } from "./own-command.ts";
import { Registry, type Declared } from "./registry.ts";
import { ROLE_COMMANDS } from "./roles/commands.ts";
import { serverSetup } from "./staff/setup.ts";
import { STAFF_COMMANDS } from "./staff/commands.ts";
import { SERVER_COMMANDS } from "./staff/server-commands.ts";

const link = ownCommand({
  name: "link",
  params: {},
  async run({ t, realm, player }, _args, { web }) {
    const { url, lifetime } = await web.signInLink(realm, player);
    return {
      title: t.say("discord.link.title"),
      text: t.say("discord.link.text", { wait: lifetime / SECOND }),
      ...linkTo(t, url),
    };
  },
});

const LANGUAGES = [
  { id: "en", name: { en: "English", fa: "English" }, aliases: ["انگلیسی"] },
  { id: "fa", name: { en: "فارسی", fa: "فارسی" }, aliases: ["persian", "farsi"] },
] as const;

const language = ownCommand({
  name: "language",
  params: { language: choice(() => LANGUAGES) },
  async run(chat, { language: { id: locale } }, { engine }) {
    await chat.call(chooseLanguage, { locale });
    const t = translatorOf({ engine, content: chat.content, locale });
    return { text: t.say("discord.language.chosen") };
  },
});

export const OWN_COMMANDS = [
  link,
  language,
  ...SERVER_COMMANDS,
  serverSetup,
  ...ROLE_COMMANDS,
  ...STAFF_COMMANDS,
  ...IMPORT_COMMANDS,
  ...ACTIVITY_COMMANDS,
];

/** The commands that exist only in Discord, as chat commands for one use in one place. */
export const ownFeature = (scene: OwnCommandContext): ChatFeature => ({
  id: discord.id,
  chat: OWN_COMMANDS.map((command) => ({
    ...command,
    internal: command.internal ?? (command.managersOnly && !scene.manager),
    run: (chat, args) => command.run(chat, args, scene),
  })),
});

const registries = new WeakMap<Content, Registry>();

/** The slash commands of a realm: those of what is switched on, or its short list of them. */
export function registryOf(content: Content): Registry {
  let registry = registries.get(content);
  if (!registry) {
    const short = shortListOf(content);
    const isListed = ({ name, staff, managersOnly }: Declared): boolean =>
      Boolean(!short || staff || managersOnly || short.includes(name));
    const own = OWN_COMMANDS.filter(({ internal }) => !internal);
    const commands = [...offeredCommands(content, content.features), ...own];
    registry = new Registry(commands, { isListed, renamed: renamedIn(content, "en") });
    registries.set(content, registry);
  }
  return registry;
}
