import { chatCommand, layout, param, type Chat, type Draft, type Option } from "guildhall/sdk";
import { badgesScreen, headline } from "../../../platform/achievements/index.ts";
import { readAllAchievements, sayProgress } from "../../../platform/achievements/index.ts";
import type { AchievementView } from "../../../platform/achievements/index.ts";
import { COLLECTION } from "./feats.ts";
import { COLORS, sayBalance } from "./chat/commands.ts";
import { COOKIES } from "./vault.ts";
import { readCookieProfile, readCookies, statPagesOf } from "./views.ts";

const PRIZE_PAGES: Option[] = [
  { id: "achievements", name: { en: "Achievements", fa: "دستاوردها" } },
  { id: "badges", name: { en: "Badges", fa: "نشان‌ها" } },
  { id: "collection", name: { en: "Collection", fa: "کلکسیون" } },
];

const pagesOf = ({ content }: Chat): Option[] => [...statPagesOf(content), ...PRIZE_PAGES];

async function statsPage(chat: Chat, id: string): Promise<Draft> {
  const { pages } = await chat.call(readCookieProfile, {});
  const { balance } = await chat.call(readCookies, {});
  const { icon, stats = [] } = pages.find((page) => page.id === id) ?? {};
  return {
    icon,
    text: sayBalance(chat, { balances: { [COOKIES]: balance } }),
    fields: stats.map(({ name, value }) => ({ name, value: chat.t.number(value), inline: true })),
  };
}

async function readCollection(
  chat: Chat,
): Promise<{ members: AchievementView[]; collectors: AchievementView[] }> {
  const all = await chat.call(readAllAchievements, {});
  const defined = chat.content.achievements;
  const counted = new Set(chat.content.collections.get(COLLECTION)?.map(({ id }) => id));
  return {
    members: all.filter(({ id }) => counted.has(id)),
    collectors: all.filter(({ id, badge }) => !badge && defined.get(id)?.collects === COLLECTION),
  };
}

const sayShare = (chat: Chat, some: AchievementView[]): string =>
  sayProgress(chat, {
    progress: some.filter(({ unlockedAt }) => unlockedAt).length,
    goal: some.length,
  });

async function achievementsPage(chat: Chat, page: number | undefined): Promise<Draft> {
  const { members } = await readCollection(chat);
  const command = "cookies profile achievements";
  const { rows, buttons, footer } = layout.pageThrough(chat, members, { command, page });
  const fields = rows.map((row) => ({
    name: headline(row),
    value: `${row.description ?? ""}\n${sayProgress(chat, row)}`,
    icon: row.icon,
  }));
  return { icon: "trophy", text: sayShare(chat, members), fields, buttons, footer };
}

async function collectionPage(chat: Chat): Promise<Draft> {
  const { members, collectors } = await readCollection(chat);
  const categories = [...new Set(members.map(({ category }) => category))];
  const fields = [
    ...categories.map((id) => ({
      name: chat.t.name("category", id),
      value: sayShare(
        chat,
        members.filter(({ category }) => category === id),
      ),
    })),
    ...collectors.map((row) => ({
      name: headline(row),
      value: sayProgress(chat, row),
    })),
  ];
  return { icon: "book-pile", text: sayShare(chat, members), fields: fields.slice(-25) };
}

async function draftPage(chat: Chat, id: string, page: number | undefined): Promise<Draft> {
  if (id === "achievements") return achievementsPage(chat, page);
  if (id === "collection") return collectionPage(chat);
  if (id !== "badges") return statsPage(chat, id);
  // The arrows must turn this menu's pages, not open the list on its own.
  const list = await badgesScreen.run(chat, { page });
  const buttons = list.buttons?.map((row) =>
    row.map((arrow) => ({ ...arrow, command: `cookies profile ${arrow.command}` })),
  );
  return { ...list, buttons };
}

export const profileScreen = chatCommand({
  name: "cookies profile",
  aliases: ["cookies stats"],
  params: {
    section: param.optional(param.choice(pagesOf)),
    page: param.optional(param.wholeNumber()),
  },
  async run(chat, { section, page }) {
    const { t } = chat;
    const pages = pagesOf(chat).slice(-25);
    const { id = "", name } = section ?? pages[0] ?? {};
    const { name: player } = await chat.call(readCookieProfile, {});
    const options = pages.map((each) => ({
      label: each.name[t.locale],
      command: `cookies profile ${each.id}`,
    }));
    return {
      ...(await draftPage(chat, id, page)),
      title: `${t.isolate(player)} · ${name?.[t.locale] ?? ""}`,
      color: COLORS.cookie,
      selects: [{ placeholder: t.say("cookies.pick_page"), options }],
    };
  },
});
