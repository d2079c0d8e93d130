import { chatCommand, layout, param, type Category, type Chat, type Field } from "guildhall/sdk";
import { isSwitchedOff } from "../../engine/index.ts";
import { readAllBadges, type BadgeView } from "./badges.ts";
import { readAllAchievements, type AchievementView } from "./operations.ts";

const categoriesOf = ({ content }: Chat): Category[] =>
  [...content.categories.values()].filter(
    ({ id }) =>
      !isSwitchedOff(content, `categories.${id}`) &&
      [...content.achievements.values()].some((a) => a.category === id && a.subject === "player"),
  );

export const sayProgress = (
  { t }: Chat,
  {
    progress,
    goal,
    fraction = progress / goal,
  }: { progress: number; goal: number; fraction?: number },
): string =>
  `${layout.progressBar(fraction, 1)} ${t.say("achievements.progress", { progress, goal })}`;

export const headline = ({ name, unlockedAt }: AchievementView): string =>
  `${unlockedAt ? "🏆" : "🔒"} ${name}`;

export function describeAchievement(chat: Chat, achievement: AchievementView): Field {
  const { description, gives, unlockedAt } = achievement;
  const { t, content } = chat;
  const bar = sayProgress(chat, achievement);
  const facts = [description, layout.sayBundle(chat, gives)].filter(Boolean).join(" · ");
  return {
    name: headline(achievement),
    value: [facts, unlockedAt ? t.say("achievements.unlocked") : bar].filter(Boolean).join("\n"),
    icon: achievement.icon,
    color: unlockedAt ? content.rarities.get(achievement.rarity)?.color : undefined,
  };
}

export const achievementsScreen = chatCommand({
  name: "achievements",
  aliases: ["ach", "دستاوردها"],
  params: {
    category: param.optional(param.choice(categoriesOf)),
    page: param.optional(param.wholeNumber()),
  },
  async run(chat, { category, page }) {
    const { t } = chat;
    const all = await chat.call(readAllAchievements, {});
    const listed = all.filter((each) => each.category === (category?.id ?? each.category));
    const command = category ? `achievements ${category.id}` : "achievements";
    const { rows, buttons, footer } = layout.pageThrough(chat, listed, { command, page });
    const options = categoriesOf(chat)
      .slice(0, 25)
      .map(({ id }) => ({ label: t.name("category", id), command: `achievements ${id}` }));
    return {
      title: category ? t.name("category", category.id) : t.say("feature.achievements"),
      text: t.say("achievements.summary", {
        unlocked: listed.filter(({ unlockedAt }) => unlockedAt).length,
        total: listed.length,
      }),
      icon: category?.icon ?? "trophy",
      fields: rows.map((achievement) => describeAchievement(chat, achievement)),
      buttons,
      selects: options.length > 1 ? [{ placeholder: t.say("achievements.pick"), options }] : [],
      footer,
    };
  },
});

function describeBadge({ t, content }: Chat, { badge, owner }: BadgeView): Field {
  if (!badge) return { name: "❔ ???", value: t.say("badges.hidden"), icon: "uncertainty" };
  const status = owner ? t.say("badges.owner", { player: owner.name }) : t.say("badges.unclaimed");
  return {
    name: `${owner ? "🎖️" : "▫️"} ${badge.name}`,
    value: [badge.description, status].filter(Boolean).join("\n"),
    icon: badge.icon,
    color: owner ? content.rarities.get(badge.rarity)?.color : undefined,
  };
}

export const badgesScreen = chatCommand({
  name: "badges",
  aliases: ["نشانها"],
  params: { page: param.optional(param.wholeNumber()) },
  async run(chat, { page }) {
    const all = await chat.call(readAllBadges, {});
    const { rows, buttons, footer } = layout.pageThrough(chat, all, { command: "badges", page });
    const claimed = all.filter(({ owner }) => owner).length;
    return {
      title: chat.t.say("badges.title"),
      text: chat.t.say("badges.summary", { claimed, total: all.length }),
      icon: "ribbon-medal",
      fields: rows.map((row) => describeBadge(chat, row)),
      buttons,
      footer,
    };
  },
});
