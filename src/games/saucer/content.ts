import type { ContentSource, Text } from "guildhall/sdk";
import { feats, statsOf, type StatDefinition } from "./cookies/index.ts";
import { achievements, CHAIN_GOAL } from "./achievements.ts";
import { quests } from "./quests.ts";

const FACTS = {
  game: "string",
  round: "integer",
  wager: "integer",
  bet: "string",
  balance: "integer",
  allIn: "boolean",
  replays: "integer",
  chain: "integer",
  allDay: "boolean",
} as const;

const on = "round_settled";

/** The stats that each game has, and the Saucer as a whole, as `<prefix>_rounds` and so on. */
function roundTallies(
  prefix: string,
  among: StatDefinition["among"],
): Record<string, StatDefinition> {
  const all = { on, among };
  const won = { ...all, where: { outcome: "win" } };
  const lost = { ...all, where: { outcome: "loss" } };
  const replayed = { ...all, where: { chain: { atLeast: 1 } } };
  return {
    [`${prefix}_rounds`]: { ...all, en: "Rounds played", fa: "دورهای بازی" },
    [`${prefix}_wins`]: { ...won, en: "Rounds won", fa: "بردها" },
    [`${prefix}_losses`]: { ...lost, en: "Rounds lost", fa: "باخت‌ها" },
    [`${prefix}_wagered`]: { ...all, sum: "staked", en: "Cookies wagered", fa: "مجموع شرط‌ها" },
    [`${prefix}_gained`]: { ...won, sum: "gain", en: "Cookies won", fa: "کلوچه‌های برده" },
    [`${prefix}_lost`]: { ...lost, sum: "loss", en: "Cookies lost", fa: "کلوچه‌های باخته" },
    [`${prefix}_best_win`]: { ...won, highest: "gain", en: "Biggest win", fa: "بزرگ‌ترین برد" },
    [`${prefix}_best_chain`]: {
      ...replayed,
      highest: "chain",
      en: "Most Run It Backs in a row",
      fa: "بیشترین تکرار پیاپی",
    },
  };
}

const decided = { on, among: { outcome: { not: "push" } }, streak: true };

export const content: ContentSource = {
  categories: {
    saucer: { name: { en: "Lifetime gains and losses", fa: "برد و باخت کل" }, icon: "ufo" },
  },
  events: {
    round_opened: FACTS,
    round_settled: {
      ...FACTS,
      staked: "integer",
      payout: "integer",
      shown: "string",
      mark: "string",
      outcome: "string",
      gain: "integer",
      loss: "integer",
      gamesTried: "integer",
    },
  },
  stats: statsOf("saucer", {
    ...roundTallies("saucer", {}),
    saucer_all_ins: { on, where: { allIn: true }, en: "All-Ins", fa: "شرط با همهٔ موجودی" },
    saucer_win_streak: {
      ...decided,
      where: { outcome: "win" },
      en: "Longest winning streak",
      fa: "بیشترین برد پیاپی",
    },
    saucer_loss_streak: {
      ...decided,
      where: { outcome: "loss" },
      en: "Longest losing streak",
      fa: "بیشترین باخت پیاپی",
    },
  }),
  achievements,
  quests,
  leaderboards: {
    saucer_best_win: {
      stat: "saucer_best_win",
      name: { en: "Biggest Saucer win", fa: "بزرگ‌ترین برد نعلبکی" },
      icon: "ufo",
    },
  },
};

/** How a game is named and pictured in the achievements that every game has. */
export interface Branding {
  readonly id: string;
  readonly name: Text;
  readonly icon: string;
  /** What one round is called, as in "One More Spin". */
  readonly round: Text;
  readonly featIcons: { wins: string; losses: string; chain: string };
}

/** A game's own content, with the category, stats and achievements that every game has. */
export function gameContent(game: Branding, own: ContentSource = {}): ContentSource {
  const { id, name, icon, round, featIcons } = game;
  const shared = feats(id, {
    [`${id}_regular`]: {
      icon: featIcons.wins,
      rarity: "rare",
      stat: `${id}_wins`,
      goal: 50,
      en: [`On a Roll: ${name.en}`, `Win {goal} rounds of ${name.en}.`],
      fa: [`روی دور: ${name.fa}`, `{goal} دور ${name.fa} را ببرید.`],
    },
    [`house_always_wins_${id}`]: {
      icon: featIcons.losses,
      rarity: "uncommon",
      stat: `${id}_losses`,
      goal: 50,
      en: [`The House Always Wins: ${name.en}`, `Lose {goal} rounds of ${name.en}.`],
      fa: [`همیشه خانه می‌برد: ${name.fa}`, `{goal} دور ${name.fa} را ببازید.`],
    },
    [`one_more_${id}`]: {
      icon: featIcons.chain,
      rarity: "uncommon",
      stat: `${id}_best_chain`,
      goal: CHAIN_GOAL,
      en: [`One More ${round.en}: ${name.en}`, `Run It Back {goal} times in a row in ${name.en}.`],
      fa: [
        `یک ${round.fa} دیگر: ${name.fa}`,
        `در ${name.fa} {goal} بار پشت هم «یک بار دیگر» را بزنید.`,
      ],
    },
  });
  return {
    ...own,
    categories: { [id]: { name, icon }, ...own.categories },
    stats: { ...statsOf(id, roundTallies(id, { game: id })), ...own.stats },
    achievements: { ...shared, ...own.achievements },
  };
}
