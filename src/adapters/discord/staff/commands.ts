// The part of `/admin` that is about the Discord server itself.
import { choice, NOBODY, oneWord, optional, staffReason, type Chat } from "../../../chat/index.ts";
import type { Draft } from "../../../chat/index.ts";
import { SECOND, type ReplyOf } from "../../../engine/index.ts";
import { linkTo, mentioned, ownCommand } from "../own-command.ts";
import { chooseAnnouncementChannel, chooseGameChannels } from "./operations.ts";
import { chooseStaffRole, listServers } from "./operations.ts";
import { lendRole, PASS_LIFETIME } from "./passes.ts";

type ServerView = ReplyOf<typeof listServers>["data"][number];

export const viewServer = async (chat: Chat, server: string): Promise<ServerView | undefined> =>
  (await chat.call(listServers, {})).data.find(({ id }) => id === server);

export function showChoices({ t }: Chat, view: ServerView | undefined): Draft {
  const { announcementChannel: news, gameChannels = [], staffRole } = view ?? {};
  const channel = (id: string): string =>
    t.isolate(`#${view?.channels.find((each) => each.id === id)?.name ?? id}`);
  const role = view?.roles.find(({ id }) => id === staffRole)?.name;
  return {
    title: t.say("discord.choices.title"),
    fields: [
      {
        name: t.say("discord.choices.announcements"),
        value: news ? channel(news) : t.say("discord.choices.nowhere"),
      },
      {
        name: t.say("discord.choices.games"),
        value: t.list(gameChannels.map(channel)) || t.say("discord.choices.everywhere"),
      },
      {
        name: t.say("discord.choices.staff"),
        value: role
          ? t.say("discord.choices.managers_and", { name: t.isolate(role) })
          : t.say("discord.choices.managers"),
      },
    ],
  };
}

const CHANGES = [
  { id: "announce", name: { en: "Post announcements there", fa: "خبرها آنجا بیاید" } },
  { id: "quiet", name: { en: "Post no announcements", fa: "خبری فرستاده نشود" } },
  { id: "allow", name: { en: "Add it to the game channels", fa: "افزودن به کانال‌های بازی" } },
  { id: "forbid", name: { en: "Take it off the game channels", fa: "حذف از کانال‌های بازی" } },
  { id: "anywhere", name: { en: "Allow games everywhere", fa: "بازی در همه‌جا آزاد باشد" } },
] as const;

const channels = ownCommand({
  name: "admin channels",
  staff: true,
  params: {
    change: optional(oneWord(choice(() => CHANGES))),
    channel: optional(mentioned("channel")),
    reason: optional(staffReason()),
  },
  async run(chat, { change, channel, reason }, { server, chosen, ...here }) {
    if (change?.id === "announce" || change?.id === "quiet") {
      const target = change.id === "quiet" ? null : (channel ?? here.channel);
      await chat.call(chooseAnnouncementChannel, { server, channel: target, reason }, NOBODY);
    } else if (change) {
      const target = channel ?? here.parent ?? here.channel;
      const others = chosen.gameChannels.filter((id) => id !== target);
      const channels = { allow: [...others, target], forbid: others, anywhere: [] }[change.id];
      await chat.call(chooseGameChannels, { server, channels, reason }, NOBODY);
    }
    return showChoices(chat, await viewServer(chat, server));
  },
});

const staffRole = ownCommand({
  name: "admin staff-role",
  staff: true,
  params: { role: optional(mentioned("role")), reason: staffReason() },
  async run(chat, { role = null, reason }, { server }) {
    await chat.call(chooseStaffRole, { server, role, reason }, NOBODY);
    return showChoices(chat, await viewServer(chat, server));
  },
});

const openConsole = ownCommand({
  name: "admin console",
  staff: true,
  params: {},
  async run(chat, _args, { server, web, rank: role = "moderator" }) {
    const { t, realm, player } = chat;
    await chat.call(lendRole, { server, role, reason: "/admin console" });
    const { url, lifetime } = await web.signInLink(realm, player);
    const link = new URL(url);
    link.searchParams.set("to", "staff");
    const text = [
      t.say("discord.link.text", { wait: lifetime / SECOND }),
      t.say("discord.console.text", { wait: PASS_LIFETIME / SECOND }),
    ];
    return {
      title: t.say("discord.console.title"),
      text: text.join("\n"),
      ...linkTo(t, link.href),
    };
  },
});

export const STAFF_COMMANDS = [channels, staffRole, openConsole];
