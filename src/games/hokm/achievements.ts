import type { ContentSource, Text } from "guildhall/sdk";
import { RANKS } from "./rules/ranks.ts";

type Achievements = NonNullable<ContentSource["achievements"]>;
type Written = Achievements[string];
type Words = readonly [name: string, description: string];

const RARITIES = ["common", "uncommon", "rare", "epic", "mythic", "legendary"] as const;

interface Ladder {
  category: string;
  stat: string;
  icon: string;
  goals: number[];
  /** The first rung's coins. Later rungs pay that times (goal / first goal) ^ growth. */
  coins: number;
  growth: number;
  en: Words;
  fa: Words;
  /** What sets the first rung apart. */
  first?: Partial<Written>;
}

const text = (en: string, fa: string): Text => ({ en, fa });

function climb(id: string, ladder: Ladder): [string, Written][] {
  const { category, stat, icon, goals, coins, growth, en, fa, first } = ladder;
  return goals.map((goal, rung) => [
    `${id}_${goal}`,
    {
      category,
      stat,
      goal,
      icon,
      name: text(en[0], fa[0]),
      description: text(en[1], fa[1]),
      rarity: RARITIES[Math.floor((rung * RARITIES.length) / goals.length)],
      reward: { coins: Math.round((coins * (goal / (goals[0] ?? goal)) ** growth) / 10) * 10 },
      ...(rung === 0 && first),
    },
  ]);
}

const LADDERS: Record<string, Ladder> = {
  wins: {
    category: "victories",
    stat: "hokm_wins",
    icon: "laurels-trophy",
    goals: [1, 5, 10, 25, 50, 75, 100, 150, 200, 250, 300, 400, 500, 750, 1000, 2000],
    coins: 100,
    growth: 0.6,
    en: ["{goal} Victories", "Win {goal} matches of Hokm."],
    fa: ["{goal} پیروزی", "{goal} بازی حکم را ببرید."],
    first: {
      name: text("First Victory", "اولین برد"),
      description: text("Win a match of Hokm.", "یک بازی حکم را ببرید."),
      aliases: ["first_win"],
    },
  },
  shutout: {
    category: "victories",
    stat: "hokm_shutouts",
    icon: "broom",
    goals: [1, 3, 5, 10, 25, 50, 100],
    coins: 400,
    growth: 0.7,
    en: ["{goal} Shutouts", "Win {goal} matches before the other team scores."],
    fa: ["{goal} بار هفت–هیچ", "{goal} بازی را بی‌آنکه حریف امتیازی بگیرد ببرید."],
    first: {
      name: text("Seven–Zip", "هفت–هیچ"),
      description: text(
        "Win a match before the other team scores.",
        "یک بازی را بی‌آنکه حریف امتیازی بگیرد ببرید.",
      ),
    },
  },
  kot: {
    category: "kot",
    stat: "hokm_kots",
    icon: "card-burn",
    goals: [1, 3, 5, 10, 25, 50, 75, 100, 150, 200, 300, 500],
    coins: 150,
    growth: 0.6,
    en: ["{goal} Kots", "Take {goal} rounds by seven tricks to none."],
    fa: ["{goal} کوت", "حریف را {goal} بار کوت کنید."],
    first: {
      name: text("First Kot", "اولین کوت"),
      description: text("Take a round by seven tricks to none.", "حریف را یک بار کوت کنید."),
      aliases: ["first_kot"],
    },
  },
  streak: {
    category: "streaks",
    stat: "hokm_best_streak",
    icon: "flame",
    goals: [2, 3, 5, 7, 10, 15, 20, 25, 30],
    coins: 100,
    growth: 1.6,
    en: ["{goal} in a Row", "Win {goal} matches of Hokm in a row."],
    fa: ["{goal} برد پیاپی", "{goal} بازی حکم را پشت سر هم ببرید."],
  },
  level: {
    category: "levels",
    stat: "level",
    icon: "upgrade",
    goals: Array.from({ length: 20 }, (_level, index) => 5 * (index + 1)),
    coins: 200,
    growth: 1.3,
    en: ["Level {goal}", "Reach level {goal}."],
    fa: ["سطح {goal}", "به سطح {goal} برسید."],
  },
  games: {
    category: "veterancy",
    stat: "hokm_games",
    icon: "poker-hand",
    goals: [10, 25, 50, 100, 200, 300, 500, 1000, 2500, 5000],
    coins: 100,
    growth: 0.6,
    en: ["{goal} Matches", "Play {goal} matches of Hokm."],
    fa: ["{goal} بازی", "{goal} بار حکم بازی کنید."],
  },
  tricks: {
    category: "veterancy",
    stat: "hokm_tricks",
    icon: "card-pickup",
    goals: [100, 500, 1000, 2500, 5000, 10_000, 25_000, 50_000],
    coins: 50,
    growth: 0.65,
    en: ["{goal} Tricks", "Take {goal} tricks with your partners."],
    fa: ["{goal} دست", "با یارتان {goal} دست بگیرید."],
  },
  rounds: {
    category: "veterancy",
    stat: "hokm_rounds",
    icon: "card-play",
    goals: [25, 100, 250, 500, 1000, 2500, 5000],
    coins: 100,
    growth: 0.65,
    en: ["{goal} Rounds", "Win {goal} rounds of Hokm."],
    fa: ["{goal} دور", "{goal} دور حکم را ببرید."],
  },
  losses: {
    category: "veterancy",
    stat: "hokm_played_losses",
    icon: "bandage-roll",
    goals: [10, 50, 100, 250, 500],
    coins: 50,
    growth: 0.6,
    en: ["{goal} Lessons", "Play and lose {goal} matches of Hokm."],
    fa: ["{goal} درس عبرت", "{goal} بار حکم بازی کنید و ببازید."],
  },
  hakem: {
    category: "rulership",
    stat: "hokm_hakem_rounds",
    icon: "crown",
    goals: [7, 25, 50, 100, 250, 500, 1000, 2500, 5000],
    coins: 100,
    growth: 0.6,
    en: ["{goal}× Hakem", "Play {goal} rounds as hakem."],
    fa: ["{goal} بار حاکم", "{goal} دور حاکم باشید."],
  },
};

const ranks = RANKS.slice(1).map(({ id, from, name }, rung): [string, Written] => [
  `rank_${id}`,
  {
    category: "ranks",
    stat: "hokm_best_rating",
    goal: from,
    icon: "rank-3",
    name: text(`${name.en} Rank`, `ردهٔ ${name.fa}`),
    description: text("Reach a Hokm rating of {goal}.", "ریتینگ حکمتان را به {goal} برسانید."),
    rarity: RARITIES[rung + 1],
    reward: { coins: 500 * 2 ** rung },
  },
]);

export const achievements: Achievements = Object.fromEntries([
  ...Object.entries(LADDERS).flatMap(([id, ladder]) => climb(id, ladder)),
  ...ranks,
]);
