import type { ContentSource } from "./schema.ts";

/** What every realm has, since the engine itself emits or assumes it. */
export const coreContent: ContentSource = {
  rarities: {
    common: { name: { en: "Common", fa: "معمولی" }, color: "#a8b0c0" },
    uncommon: { name: { en: "Uncommon", fa: "غیرمعمول" }, color: "#5fd483" },
    rare: { name: { en: "Rare", fa: "کمیاب" }, color: "#5aa9ff" },
    epic: { name: { en: "Epic", fa: "حماسی" }, color: "#b98aff" },
    mythic: { name: { en: "Mythic", fa: "اساطیری" }, color: "#ff7ac2" },
    legendary: { name: { en: "Legendary", fa: "افسانه‌ای" }, color: "#ffc845" },
    fabled: { name: { en: "Fabled", fa: "حکایتی" }, color: "#ff8352" },
    boundless: { name: { en: "Boundless", fa: "بی‌کران" }, color: "#4be8e8" },
  },
  categories: { general: { name: { en: "General", fa: "عمومی" } } },
  events: {
    joined: { origin: "string" },
    xp_gained: { amount: "integer" },
    level_reached: { level: "integer" },
    item_gained: { item: "string", slot: "string", rarity: "string" },
    item_used: { item: "string", slot: "string" },
    board_entered: { board: "string", period: "string", endsAt: "integer" },
    item_equipped: { item: "string", slot: "string" },
    achievement_unlocked: { achievement: "string", category: "string", badge: "boolean" },
  },
  stats: {
    xp: { on: "xp_gained", fold: "sum", of: "amount" },
    level: { on: "level_reached", fold: "highest", of: "level" },
    achievements: { on: "achievement_unlocked", fold: "count" },
  },
  leaderboards: {
    xp: { stat: "xp", name: { en: "Experience", fa: "تجربه" }, icon: "upgrade" },
    achievements: {
      stat: "achievements",
      name: { en: "Achievements", fa: "دستاوردها" },
      icon: "trophy",
    },
  },
};
