import type { ContentSource } from "guildhall/sdk";
import { quests } from "./quests.ts";
import { WEAPON_SLOT, weaponItems } from "./weapons.ts";

const category = "adventure";

type Goal = Omit<NonNullable<ContentSource["achievements"]>[string], "name">;

const winStreak = (goal: number): Goal => ({
  category,
  description: { en: "Win {goal} battles in a row", fa: "{goal} نبرد را پشت سر هم ببرید" },
  stat: "best_battle_streak",
  goal,
});

const coinsHeld = (goal: number): Goal => ({
  category,
  description: { en: "Hold {goal} coins", fa: "{goal} سکه داشته باشید" },
  balance: "coins",
  goal,
});

const weaponsOwned = (goal: number): Goal => ({
  category,
  description: { en: "Own {goal} weapons", fa: "{goal} سلاح داشته باشید" },
  stat: "weapons_owned",
  goal,
});

export const content: ContentSource = {
  categories: { [category]: { name: { en: "Adventure", fa: "ماجراجویی" }, icon: "paw-print" } },
  slots: {
    [WEAPON_SLOT]: {
      name: { en: "Weapons", fa: "سلاح‌ها" },
      icon: "crossed-swords",
      equippable: false,
    },
  },
  items: weaponItems,
  events: {
    daily_claimed: { streak: "integer" },
    animal_gained: {
      animal: "string",
      rarity: "string",
      source: "string",
      count: "integer",
      kinds: "integer",
      score: "integer",
    },
    animals_sold: { count: "integer", coins: "integer" },
    battle_fought: { won: "boolean", rival: "boolean" },
    dungeon_floor_cleared: { floor: "integer" },
  },
  stats: {
    hunts: {
      category,
      name: { en: "Hunts", fa: "شکارها" },
      on: "animal_gained",
      where: { source: "hunt" },
      fold: "count",
    },
    zoo_kinds: {
      category,
      name: { en: "Animals discovered", fa: "جانوران کشف‌شده" },
      on: "animal_gained",
      fold: "highest",
      of: "kinds",
    },
    zoo_score: {
      category,
      name: { en: "Zoo score", fa: "امتیاز باغ‌وحش" },
      on: "animal_gained",
      fold: "highest",
      of: "score",
    },
    battles_won: {
      category,
      name: { en: "Battles won", fa: "نبردهای برده" },
      on: "battle_fought",
      where: { won: true },
      fold: "count",
    },
    battle_streak: { on: "battle_fought", where: { won: true }, fold: "streak" },
    best_battle_streak: {
      category,
      name: { en: "Best battle streak", fa: "بیشترین برد پیاپی در نبرد" },
      on: "battle_fought",
      where: { won: true },
      fold: "best_streak",
    },
    deepest_floor: {
      category,
      name: { en: "Deepest dungeon floor", fa: "ژرف‌ترین طبقهٔ سیاه‌چال" },
      on: "dungeon_floor_cleared",
      fold: "highest",
      of: "floor",
    },
    weapons_owned: {
      category,
      name: { en: "Weapons owned", fa: "شمار سلاح‌ها" },
      on: "item_gained",
      where: { slot: WEAPON_SLOT },
      fold: "count",
    },
    best_daily_streak: {
      category,
      name: { en: "Best daily streak", fa: "بیشترین روزهای پیاپی" },
      on: "daily_claimed",
      fold: "highest",
      of: "streak",
    },
  },
  quests,
  leaderboards: {
    zoo_score: { stat: "zoo_score", icon: "paw-print" },
    best_battle_streak: { stat: "best_battle_streak", icon: "crossed-swords" },
  },
  achievements: {
    unstoppable: {
      name: { en: "Unstoppable", fa: "توقف‌ناپذیر" },
      ...winStreak(25),
      reward: { coins: 10_000 },
      rarity: "uncommon",
      icon: "charging-bull",
    },
    arena_dominator: {
      name: { en: "Arena Dominator", fa: "سلطان میدان" },
      ...winStreak(50),
      reward: { coins: 20_000 },
      rarity: "rare",
      icon: "arena",
    },
    undefeated_legend: {
      name: { en: "Undefeated Legend", fa: "اسطورهٔ شکست‌ناپذیر" },
      ...winStreak(100),
      reward: { coins: 50_000 },
      rarity: "epic",
      icon: "laurel-crown",
    },
    coin_frenzy: {
      name: { en: "Coin Frenzy", fa: "تب سکه" },
      ...coinsHeld(100_000),
      reward: { coins: 20_000 },
      rarity: "rare",
      icon: "coins-pile",
    },
    coin_whale: {
      name: { en: "Coin Whale", fa: "نهنگ سکه" },
      ...coinsHeld(500_000),
      reward: { coins: 100_000 },
      rarity: "legendary",
      icon: "whale-tail",
    },
    keeper_of_legends: {
      category,
      name: { en: "Keeper of Legends", fa: "نگهبان افسانه‌ها" },
      description: { en: "Own a Fabled animal", fa: "یک جانور حکایتی داشته باشید" },
      on: "animal_gained",
      where: { rarity: "fabled" },
      reward: { coins: 30_000 },
      rarity: "fabled",
      icon: "double-dragon",
    },
    beyond_infinity: {
      category,
      name: { en: "Beyond Infinity", fa: "فراتر از بی‌نهایت" },
      description: { en: "Own a Boundless animal", fa: "یک جانور بی‌کران داشته باشید" },
      on: "animal_gained",
      where: { rarity: "boundless" },
      reward: { coins: 100_000 },
      rarity: "boundless",
      icon: "infinity",
    },
    armed_and_ready: {
      name: { en: "Armed and Ready", fa: "مسلح و آماده" },
      ...weaponsOwned(10),
      reward: { coins: 10_000 },
      rarity: "uncommon",
      icon: "swords-emblem",
    },
    war_gear: {
      name: { en: "War Gear", fa: "ساز و برگ جنگ" },
      ...weaponsOwned(20),
      reward: { coins: 30_000 },
      rarity: "epic",
      icon: "battle-gear",
    },
  },
};
