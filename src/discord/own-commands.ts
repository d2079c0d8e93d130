import { choice, type Args, type Chat, type ChatCommand } from "../chat/index.ts";
import type { ChatFeature, Draft, ParamsByName } from "../chat/index.ts";
import { isLoopback, Refusal, SECOND, type Engine } from "../engine/index.ts";
import { translatorOf } from "../i18n/index.ts";
import { discord } from "./feature.ts";
import { chooseLanguage } from "./members.ts";
import type { WebApp } from "./options.ts";
import type { Servers } from "./servers.ts";

/** Where in Discord a command was given, and with which rights. */
export interface Place {
  server: string;
  channel: string;
  /** Whether the member has Manage Server. */
  manager: boolean;
  /** Whether the bot may post an embed in the channel. */
  postable: boolean;
}

interface Setting extends Place {
  engine: Engine;
  servers: Servers;
  web: WebApp;
}

interface OwnCommand<P extends ParamsByName = ParamsByName> extends Omit<ChatCommand<P>, "run"> {
  readonly managersOnly?: boolean;
  run(chat: Chat, args: Args<P>, setting: Setting): Promise<Draft>;
}

const ownCommand = <P extends ParamsByName>(command: OwnCommand<P>): OwnCommand => command;

const link = ownCommand({
  name: "link",
  params: {},
  async run({ t, realm, player }, _args, { web }) {
    const { url, lifetime } = await web.signInLink(realm, player);
    return {
      title: t.say("discord.link.title"),
      text: t.say("discord.link.text", { wait: lifetime / SECOND }),
      link: url,
      footer: isLoopback(url) ? t.say("discord.link.loopback") : undefined,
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

const announce = ownCommand({
  name: "server announce",
  managersOnly: true,
  params: {},
  async run({ t }, _args, { servers, server, channel, postable }) {
    if (!postable) throw new Refusal("cannot_post");
    await servers.announceIn(server, channel);
    return { text: t.say("discord.announce.on") };
  },
});

const quiet = ownCommand({
  name: "server quiet",
  managersOnly: true,
  params: {},
  async run({ t }, _args, { servers, server }) {
    await servers.announceIn(server, undefined);
    return { text: t.say("discord.announce.off") };
  },
});

const SWITCH = [
  { id: "on", name: { en: "On", fa: "روشن" } },
  { id: "off", name: { en: "Off", fa: "خاموش" } },
] as const;

const signUp = ownCommand({
  name: "server signup",
  managersOnly: true,
  params: { guests: choice(() => SWITCH) },
  async run({ t, realm }, { guests }, { web }) {
    await web.setSignUp(realm, guests.id === "on");
    return { text: t.say(`discord.sign_up.${guests.id}`) };
  },
});

export const OWN_COMMANDS = [link, language, announce, quiet, signUp];

/** The commands that exist only in Discord, as chat commands for one use in one place. */
export const ownFeature = (setting: Setting): ChatFeature => ({
  id: discord.id,
  chat: OWN_COMMANDS.map((command) => ({
    ...command,
    private: true,
    run(chat, args) {
      // Discord hides these from other members, but a server can override that, and dots ignore it.
      if (command.managersOnly && !setting.manager) throw new Refusal("managers_only");
      return command.run(chat, args, setting);
    },
  })),
});
