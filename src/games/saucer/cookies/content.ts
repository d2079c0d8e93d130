import type { ContentSource } from "guildhall/sdk";
import { achievements } from "./achievements.ts";
import { statsOf } from "./feats.ts";

const collected = { on: "cookies_collected" };
const given = { on: "gift_given", where: { currency: "cookies" } };
const received = { on: "gift_received", where: { currency: "cookies" } };
const stolen = { on: "theft_tried", where: { success: true } };
const caught = { on: "theft_tried", where: { success: false } };
const looted = { on: "heist_tried", where: { success: true } };
const foiled = { on: "heist_tried", where: { success: false } };

export const content: ContentSource = {
  categories: {
    cookies: { name: { en: "Cookie economy", fa: "اقتصاد کلوچه" }, icon: "cookie" },
    cookie_dealings: { name: { en: "Giving and stealing", fa: "بخشش و دزدی" }, icon: "present" },
    heists: { name: { en: "Vault Heist", fa: "سرقت از خزانه" }, icon: "bank" },
  },
  events: {
    cookies_collected: { amount: "integer" },
    cookies_recovered: { amount: "integer" },
    cookies_robbed: { thief: "string", amount: "integer" },
    theft_tried: { target: "string", success: "boolean", amount: "integer" },
    heist_tried: { approach: "string", success: "boolean", amount: "integer" },
  },
  stats: {
    ...statsOf("cookies", {
      bakery_visits: { ...collected, en: "Bakery visits", fa: "سر زدن به نانوایی" },
      cookies_baked: {
        ...collected,
        sum: "amount",
        en: "Cookies collected",
        fa: "کلوچه‌های گرفته",
      },
      best_batch: { ...collected, highest: "amount", en: "Biggest batch", fa: "بزرگ‌ترین سینی" },
      recoveries: { on: "cookies_recovered", en: "Fresh starts", fa: "شروع‌های دوباره" },
    }),
    ...statsOf("cookie_dealings", {
      cookie_gifts: { ...given, en: "Gifts made", fa: "هدیه‌های داده" },
      cookies_given: { ...given, sum: "amount", en: "Cookies given", fa: "کلوچه‌های بخشیده" },
      cookies_received: {
        ...received,
        sum: "amount",
        en: "Cookies received",
        fa: "کلوچه‌های دریافتی",
      },
      thefts: { ...stolen, en: "Thefts", fa: "دزدی‌های موفق" },
      cookies_stolen: { ...stolen, sum: "amount", en: "Cookies stolen", fa: "کلوچه‌های دزدیده" },
      thefts_failed: { ...caught, en: "Times caught", fa: "دفعات گیر افتادن" },
      theft_fines: { ...caught, sum: "amount", en: "Fines for stealing", fa: "جریمهٔ دزدی" },
      cookies_robbed: {
        on: "cookies_robbed",
        sum: "amount",
        en: "Lost to thieves",
        fa: "سهم دزدها",
      },
    }),
    ...statsOf("heists", {
      heists_won: { ...looted, en: "Heists pulled off", fa: "سرقت‌های موفق" },
      heist_loot: { ...looted, sum: "amount", en: "Heist loot", fa: "غنیمت سرقت" },
      heists_failed: { ...foiled, en: "Heists foiled", fa: "سرقت‌های ناکام" },
      heist_fines: { ...foiled, sum: "amount", en: "Fines for heists", fa: "جریمهٔ سرقت" },
    }),
  },
  achievements,
};
