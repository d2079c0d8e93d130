import { between, chance, type ContentSource, type DemoScript } from "guildhall/sdk";

const item = "firework";

/** A small game made of content alone: fireworks to buy and launch, with all that can hang on it. */
export const liveOps: DemoScript & { content: ContentSource } = {
  content: {
    slots: {
      supplies: { name: { en: "Supplies", fa: "توشه" }, icon: "knapsack", equippable: false },
    },
    items: {
      [item]: {
        name: { en: "Firework", fa: "فشفشه" },
        description: { en: "It counts on today’s board.", fa: "در جدول امروز حساب می‌شود." },
        slot: "supplies",
        consumable: true,
        price: { coins: 40 },
        look: { icon: "firework-rocket", colors: ["#ffe2a0", "#ff5470", "#27428f"] },
      },
    },
    stats: { fireworks: { on: "item_used", where: { item }, fold: "count" } },
    quests: {
      daily_firework: {
        name: { en: "Launch a firework", fa: "یک فشفشه هوا کنید" },
        every: "day",
        stat: "fireworks",
        xp: 20,
        items: { [item]: 2 },
        icon: "firework-rocket",
        color: "#ff7ac2",
      },
    },
    leaderboards: {
      fireworks_today: {
        name: { en: "Fireworks today", fa: "فشفشه‌های امروز" },
        stat: "fireworks",
        every: "day",
        prizes: [{ coins: 500 }, { coins: 250 }, { coins: 100 }],
        icon: "firework-rocket",
      },
    },
    ranks: {
      standing: {
        bands: {
          squire: { name: { en: "Squire", fa: "سپردار" }, from: 1, color: "#a8b0c0" },
          knight: { name: { en: "Knight", fa: "سوار" }, from: 5, color: "#7db8ff" },
          champion: { name: { en: "Champion", fa: "پهلوان" }, from: 10 },
        },
      },
    },
    sales: {
      night_market: {
        name: { en: "Night Market", fa: "بازار شبانه" },
        every: "day",
        at: "12:00",
        hours: 18,
        slots: ["supplies"],
        percentOff: 25,
      },
    },
  },

  async play(bot, { random }) {
    if (!chance(random, 0.3)) return;
    const count = between(random, 1, 3);
    await bot.attempt("POST /v1/players/{id}/purchases", { item, count });
    await bot.attempt("POST /v1/players/{id}/items/{item}/uses", { item, count });

    const quests = await bot.attempt("GET /v1/players/{id}/quests", {});
    for (const { id: quest, status } of quests?.data ?? []) {
      if (status !== "done") continue;
      await bot.attempt("POST /v1/players/{id}/quests/{quest}/claims", { quest });
    }
  },

  async welcome(visitor) {
    await visitor.attempt("POST /v1/players/{id}/items", { item, count: 3 });
  },
};
