import type { ContentSource } from "guildhall/sdk";

const color = "#7db8ff";

export const quests: ContentSource["quests"] = {
  daily_hokm: {
    name: { en: "Finish a Hokm match", fa: "یک بازی حکم را تمام کنید" },
    every: "day",
    stat: "hokm_games",
    reward: { coins: 50 },
    icon: "card-ace-spades",
    color,
  },
  daily_tricks: {
    name: { en: "Take {goal} tricks in Hokm", fa: "در حکم {goal} دست بگیرید" },
    every: "day",
    stat: "hokm_tricks",
    goal: 100,
    reward: { coins: 75 },
    icon: "poker-hand",
    color,
  },
  weekly_hokm: {
    name: { en: "Win {goal} Hokm matches", fa: "{goal} بازی حکم را ببرید" },
    every: "week",
    stat: "hokm_wins",
    goal: 5,
    reward: { coins: 400, cash: 10 },
    icon: "laurels-trophy",
    color,
  },
  weekly_kots: {
    name: { en: "Score {goal} kots", fa: "{goal} بار کوت کنید" },
    every: "week",
    stat: "hokm_kots",
    goal: 2,
    reward: { coins: 250 },
    icon: "card-burn",
    color,
  },
};
