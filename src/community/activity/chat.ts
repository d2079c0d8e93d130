import { chatCommand, layout, param, settingsOf, type Chat, type Draft } from "guildhall/sdk";
import { sayEmoji } from "../../chat/index.ts";
import { imagePath } from "../../platform/profile/index.ts";
import { ACTIVITY_XP, WEEK_BOARD } from "./content.ts";
import type { LevelUp } from "./earning.ts";
import { colorOfLevel, FIRST_COLOR } from "./rules/colors.ts";
import { fillIn } from "./rules/wording.ts";
import { activitySettings } from "./settings.ts";
import { readActivity } from "./views.ts";
import { work } from "./work.ts";

/** So that ten level-ups fit in a message. */
const GIFT_LIMIT = 120;
const JOB_STORIES = 8;
/** As many salaries as a message lists. */
const LISTED = 20;

export const rankCommand = chatCommand({
  name: "rank",
  aliases: ["رتبه"],
  params: { player: param.optional(param.player()) },
  async run(chat, args) {
    const { t } = chat;
    const view = await chat.call(readActivity, {}, { player: args.player?.id ?? chat.player });
    const { id, name, level, rank, xp } = view;
    const { into, span } = view.levelProgress;
    const facts = [
      t.say("activity.level", { level }),
      rank && t.say("activity.place", { rank }),
      span && t.say("activity.progress", { into, span }),
    ];
    const summary = facts.filter(Boolean).join(" · ");
    const boards = [ACTIVITY_XP, WEEK_BOARD].filter((board) => chat.content.boards.has(board));
    return {
      author: { player: id, name },
      color: colorOfLevel(level),
      text: xp === 0 && id === chat.player ? t.say("activity.begin") : summary,
      image: { path: imagePath("rank.png", view, chat.realm, t.locale), alt: summary },
      buttons: [
        boards.map((board) => ({ label: t.name("board", board), command: `top ${board}` })),
      ],
    };
  },
});

/** One message for level-ups that came together. */
export function levelUpScreen(
  { t, content }: Pick<Chat, "t" | "content">,
  levelUps: readonly LevelUp[],
): Draft {
  const { message } = settingsOf(content, activitySettings).levelUp;
  const lines = levelUps.map(({ name, level, gained }) => {
    const words = message
      ? fillIn(sayEmoji(message), t.isolate(name), t.number(level))
      : t.say("activity.level_up", { player: name, level });
    const gift = layout.clip(layout.sayBundle({ t }, gained), GIFT_LIMIT);
    return gift ? `${words}\n🎁 ${gift}` : words;
  });
  const [only] = levelUps.length === 1 ? levelUps : [];
  return {
    author: only && { player: only.player, name: only.name },
    color: colorOfLevel(Math.max(...levelUps.map(({ level }) => level))),
    text: lines.join("\n"),
  };
}

export const workCommand = chatCommand({
  name: "work",
  aliases: ["salary", "کار"],
  params: {},
  async run(chat) {
    const { t } = chat;
    const { result, balances } = await chat.call(work, {});
    const { currency, paid, nextAt } = result;
    const lines = paid.slice(0, LISTED).map(({ role, amount }) => {
      const money = t.money(amount, currency);
      // The wage is random already, so it can choose the story too.
      return role === null
        ? t.say(`activity.job.${amount % JOB_STORIES}`, { money })
        : t.say("activity.salary", { mention: layout.sayRole(role), money });
    });
    return {
      title: t.say("activity.paid", { money: t.money(result.amount, currency) }),
      icon: "receive-money",
      color: FIRST_COLOR,
      text: lines.join("\n"),
      moment: { label: t.say("activity.next_pay"), at: nextAt },
      footer: t.say("activity.balance", { money: t.money(balances[currency] ?? 0, currency) }),
    };
  },
});
