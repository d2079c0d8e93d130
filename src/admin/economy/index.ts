import { defineFeature, defineStrings } from "guildhall/sdk";
import { listFunnels, readFunnels } from "./funnels.ts";
import { readDays, readHealth } from "./health.ts";
import { keepDigest, readLastEntry, rollUp } from "./roll-up.ts";
import { books, days, lastActive, received } from "./state.ts";
import { demo } from "./demo.ts";

export { listFunnels, readHealth, readLastEntry, rollUp };

const strings = defineStrings({
  en: {
    "economy.all.achievement": "Achievements",
    "economy.all.purchase": "Purchases",
    "economy.all.quest": "Quests",
    "economy.all.prize": "Leaderboard prizes",
    "economy.all.order": "Paid orders",
    "economy.all.order_refund": "Refunded orders",
    "economy.all.reversal": "Reversed entries",
    "economy.all.listing": "Market listings",
    "economy.all.trade_fee": "Market fees",
  },
  fa: {
    "economy.all.achievement": "دستاوردها",
    "economy.all.purchase": "خریدها",
    "economy.all.quest": "مأموریت‌ها",
    "economy.all.prize": "جایزه‌های رده‌بندی",
    "economy.all.order": "سفارش‌های پرداخت‌شده",
    "economy.all.order_refund": "سفارش‌های بازپرداخت‌شده",
    "economy.all.reversal": "سندهای برگشت‌خورده",
    "economy.all.listing": "آگهی‌های بازار",
    "economy.all.trade_fee": "کارمزد بازار",
  },
});

export const economy = defineFeature({
  id: "economy",
  needs: ["wallet", "market"],
  strings,
  documents: [books, days, lastActive, received],
  privacy: { impersonal: [books, days, lastActive, received] },
  operations: [readHealth, listFunnels, readDays, readFunnels, rollUp, readLastEntry, keepDigest],
  followUp: rollUp,
  demo,
});
