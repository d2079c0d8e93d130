import type { ContentSource } from "guildhall/sdk";

const color = "#5fd483";

export const quests: ContentSource["quests"] = {
  daily_hunts: {
    name: { en: "Go on {goal} hunts", fa: "{goal} بار به شکار بروید" },
    every: "day",
    stat: "hunts",
    goal: 5,
    reward: { coins: 75 },
    icon: "high-shot",
    color,
  },
  daily_battles: {
    name: { en: "Win {goal} battles", fa: "{goal} نبرد را ببرید" },
    every: "day",
    stat: "battles_won",
    goal: 3,
    reward: { coins: 75 },
    icon: "crossed-swords",
    color,
  },
  daily_dungeon: {
    name: { en: "Clear floor {goal} of the dungeon", fa: "طبقهٔ {goal} سیاه‌چال را فتح کنید" },
    every: "day",
    stat: "deepest_floor",
    goal: 2,
    reward: { coins: 100 },
    icon: "dungeon-gate",
    color,
  },
  weekly_visits: {
    name: {
      en: "Collect the daily reward on {goal} days",
      fa: "{goal} روز پاداش روزانه را بگیرید",
    },
    every: "week",
    on: "daily_claimed",
    goal: 4,
    reward: { coins: 400, cash: 15 },
    icon: "calendar",
    color,
  },
  weekly_battles: {
    name: { en: "Win {goal} battles", fa: "{goal} نبرد را ببرید" },
    every: "week",
    stat: "battles_won",
    goal: 25,
    reward: { coins: 400, cash: 10 },
    icon: "swords-emblem",
    color,
  },
};
