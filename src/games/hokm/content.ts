import type { ContentSource } from "guildhall/sdk";
import { achievements } from "./achievements.ts";
import { quests } from "./quests.ts";
import { RANKS } from "./rules/ranks.ts";

type Stat = NonNullable<ContentSource["stats"]>[string];

const category = "hokm";

const played = (en: string, fa: string, fold: Stat["fold"], more: Partial<Stat> = {}): Stat => ({
  category,
  on: "hokm_played",
  name: { en, fa },
  fold,
  ...more,
});
const won = { where: { won: true } };

const bands = RANKS.map(({ id, ...band }) => [id, { ...band, icon: "card-ace-spades" }] as const);

export const content: ContentSource = {
  categories: {
    [category]: { name: { en: "Hokm", fa: "حکم" }, icon: "card-ace-spades" },
    victories: { name: { en: "Victories", fa: "پیروزی‌ها" }, icon: "laurels-trophy" },
    kot: { name: { en: "Kot", fa: "کوت" }, icon: "card-burn" },
    streaks: { name: { en: "Streaks", fa: "بردهای پیاپی" }, icon: "flame" },
    levels: { name: { en: "Levels", fa: "سطح‌ها" }, icon: "upgrade" },
    ranks: { name: { en: "Ranks", fa: "رده‌ها" }, icon: "rank-3" },
    veterancy: { name: { en: "Veterancy", fa: "کهنه‌کاری" }, icon: "poker-hand" },
    rulership: { name: { en: "Rulership", fa: "حاکمی" }, icon: "crown" },
  },
  events: {
    hokm_played: {
      played: "boolean",
      won: "boolean",
      shutout: "boolean",
      kots: "integer",
      tricks: "integer",
      roundsWon: "integer",
      hakemRounds: "integer",
    },
    hokm_rated: { rating: "integer", peak: "integer" },
  },
  stats: {
    hokm_rating: {
      category,
      on: "hokm_rated",
      fold: "latest",
      of: "rating",
      name: { en: "Hokm rating", fa: "ریتینگ حکم" },
    },
    hokm_games: played("Hokm matches", "بازی‌های حکم", "count", { where: { played: true } }),
    hokm_wins: played("Hokm wins", "بردهای حکم", "count", won),
    hokm_losses: played("Hokm losses and forfeits", "باخت‌ها و تسلیم‌های حکم", "count", {
      where: { won: false },
    }),
    // The ladder of losses pays, so it leaves out forfeits that cost nothing.
    hokm_played_losses: { on: "hokm_played", fold: "count", where: { won: false, played: true } },
    hokm_kots: played("Kots", "کوت‌ها", "sum", { of: "kots" }),
    hokm_shutouts: played("Shutouts", "هفت–هیچ‌ها", "count", { where: { shutout: true } }),
    hokm_streak: played("Hokm streak", "برد پیاپی حکم", "streak", won),
    hokm_best_streak: played("Best Hokm streak", "بیشترین برد پیاپی حکم", "best_streak", won),
    hokm_tricks: played("Tricks taken", "دست‌های گرفته", "sum", { of: "tricks" }),
    hokm_rounds: played("Rounds won", "دورهای برده", "sum", { of: "roundsWon" }),
    hokm_hakem_rounds: played("Rounds as hakem", "دورهای حاکمی", "sum", { of: "hakemRounds" }),
    hokm_best_rating: {
      category,
      on: "hokm_rated",
      fold: "highest",
      of: "peak",
      name: { en: "Best Hokm rating", fa: "بهترین ریتینگ حکم" },
    },
  },
  leaderboards: {
    hokm_rating: { stat: "hokm_rating", icon: "card-ace-spades" },
    hokm_season: {
      name: { en: "Hokm wins this season", fa: "بردهای حکم در این فصل" },
      stat: "hokm_wins",
      every: "season",
      prizes: [10_000, 5000, 2500, 1000, 1000].map((coins) => ({ coins })),
      icon: "laurels-trophy",
    },
  },
  ranks: {
    hokm_rating: {
      stat: "hokm_rating",
      title: { en: "Hokm {rank}", fa: "ردهٔ {rank} در حکم" },
      bands: Object.fromEntries(bands),
    },
  },
  quests,
  achievements,
};
