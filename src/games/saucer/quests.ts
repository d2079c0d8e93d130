import type { ContentSource } from "guildhall/sdk";

const color = "#ffab5e";

/** None of them moves with a wager, a theft or a heist, so none is a reason to risk anything. */
export const quests: ContentSource["quests"] = {
  daily_bakery: {
    name: { en: "Collect from the bakery {goal} times", fa: "{goal} بار از نانوایی کلوچه بگیرید" },
    every: "day",
    stat: "bakery_visits",
    goal: 2,
    reward: { cookies: 100 },
    icon: "cookie",
    color,
  },
  daily_gift: {
    name: { en: "Give someone cookies", fa: "به کسی کلوچه هدیه بدهید" },
    every: "day",
    stat: "cookie_gifts",
    reward: { cookies: 50 },
    icon: "present",
    color,
  },
  weekly_bakery: {
    name: { en: "Collect {goal} cookies from the bakery", fa: "{goal} کلوچه از نانوایی بگیرید" },
    every: "week",
    stat: "cookies_baked",
    goal: 5000,
    reward: { cookies: 500 },
    icon: "bread",
    color,
  },
};
