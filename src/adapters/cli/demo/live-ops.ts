import { between, chance, type ContentSource, type DemoScript } from "guildhall/sdk";
import { pantry } from "./pantry.ts";

const item = "firework";

/** A small game made of content alone: fireworks to buy and launch, with all that can hang on it. */
export const liveOps: DemoScript & { content: ContentSource } = {
  content: {
    currencies: {
      sparks: {
        name: { en: "Sparks", fa: "جرقه" },
        icon: "electric",
        emoji: "⚡",
        color: "#7de3ff",
        start: 3,
        refill: { amount: 1, every: "2m", upTo: 5 },
      },
    },
    events: {
      show_watched: {
        from: "player",
        fields: { cheers: { type: "integer", min: 0, max: 20 } },
        cooldown: "1m",
      },
    },
    payouts: {
      show: {
        name: { en: "Firework show", fa: "نمایش آتش‌بازی" },
        on: "show_watched",
        per: "cheers",
        pay: { coins: 1 },
      },
    },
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
      festival_crate: {
        name: { en: "Festival crate", fa: "صندوق جشن" },
        slot: "supplies",
        rarity: "rare",
        consumable: true,
        gives: { festival_drops: 2 },
        look: { icon: "locked-chest", colors: ["#ffe2a0", "#f2a030", "#5223a0"] },
      },
      ...pantry.items,
    },
    loot: {
      festival_drops: {
        name: { en: "Festival finds", fa: "یافته‌های جشن" },
        drops: [
          { weight: 60, gives: { coins: { min: 20, max: 80 } } },
          { weight: 35, gives: { [item]: { min: 1, max: 3 } } },
          { weight: 5, gives: { coins: 300, xp: 50 }, pity: 12 },
        ],
      },
      ...pantry.loot,
    },
    offers: {
      free_crate: {
        name: { en: "Today’s crate", fa: "صندوق امروز" },
        gives: { festival_crate: 1 },
        limit: { count: 1, per: "day" },
      },
      make_firework: {
        name: { en: "Make a firework", fa: "ساختن فشفشه" },
        cost: { sparks: 2, coins: 10 },
        gives: { [item]: 1 },
      },
      crate_bundle: {
        name: { en: "Three crates", fa: "سه صندوق" },
        cost: { coins: 600, [item]: 1 },
        gives: { festival_crate: 3 },
        stock: 50,
      },
      ...pantry.offers,
    },
    market: pantry.market,
    stats: { fireworks: { on: "item_used", where: { item }, fold: "count" } },
    calendars: {
      welcome_week: {
        name: { en: "A week of gifts", fa: "یک هفته هدیه" },
        days: [
          { coins: 50 },
          { [item]: 1 },
          { coins: 75 },
          { xp: 20 },
          { coins: 100 },
          { [item]: 3 },
          { coins: 250, cash: 1 },
        ],
        repeats: true,
      },
    },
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
        offers: ["crate_bundle"],
        percentOff: 25,
      },
    },
  },

  async play(bot, { random }) {
    // One bot always claims the most, for staff to find in the console.
    if (bot.id === "bot-1") {
      await bot.attempt("POST /v1/players/{id}/events", {
        type: "show_watched",
        data: { cheers: 20 },
      });
    }
    if (!chance(random, 0.3)) return;
    const count = between(random, 1, 3);
    await bot.attempt("POST /v1/players/{id}/purchases", { item, count });
    await bot.attempt("POST /v1/players/{id}/items/{item}/uses", { item, count });
    if (count === 1)
      await bot.attempt("POST /v1/players/{id}/offers/{offer}", { offer: "pantry_basket" });

    const quests = await bot.attempt("GET /v1/players/{id}/quests", {});
    for (const { id: quest, status } of quests?.data ?? []) {
      if (status !== "done") continue;
      await bot.attempt("POST /v1/players/{id}/quests/{quest}/claims", { quest });
    }
  },

  async welcome(visitor) {
    await visitor.attempt("POST /v1/players/{id}/items", { item, count: 3 });
    await visitor.attempt("POST /v1/players/{id}/items", { item: "honey", count: 6 });
  },
};
