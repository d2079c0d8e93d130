import type { ContentSource } from "guildhall/sdk";
import { BANNER_SLOT, bannerItems } from "./banners/items.ts";
import { GUILD } from "./state.ts";

const subject = GUILD;

/** An achievement's icon, for surfaces that show only text. */
export const EMOJI: Readonly<Record<string, string>> = {
  "crossed-swords": "⚔️",
  "swap-bag": "💰",
  crown: "👑",
  progression: "📈",
  "three-friends": "👥",
  bullseye: "🎯",
  sparkles: "✨",
};

type Achievement = NonNullable<ContentSource["achievements"]>[string];
type Goal = Omit<Achievement, "name">;

const bankHolds = (goal: number): Goal => ({
  description: { en: "Hold {goal} coins in the bank", fa: "{goal} سکه در صندوق داشته باشید" },
  icon: "swap-bag",
  balance: "coins",
  goal,
});

const levelReached = (goal: number): Goal => ({
  description: { en: "Reach guild level {goal}", fa: "انجمن را به سطح {goal} برسانید" },
  icon: "progression",
  stat: "guild_level",
  goal,
});

const achievements: Record<string, Achievement> = {
  first_blood: {
    name: { en: "First Blood", fa: "نخستین خون" },
    description: { en: "Win a raid", fa: "یک یورش را ببرید" },
    icon: "crossed-swords",
    stat: "guild_raids_won",
    goal: 1,
  },
  raid_veterans: {
    name: { en: "Raid Veterans", fa: "کهنه‌کاران یورش" },
    description: { en: "Win {goal} raids", fa: "{goal} یورش را ببرید" },
    icon: "crossed-swords",
    rarity: "epic",
    stat: "guild_raids_won",
    goal: 25,
  },
  guild_treasury: {
    name: { en: "Guild Treasury", fa: "خزانهٔ انجمن" },
    rarity: "rare",
    ...bankHolds(100_000),
  },
  treasure_empire: {
    name: { en: "Treasure Empire", fa: "امپراتوری گنج" },
    rarity: "legendary",
    ...bankHolds(1_000_000),
  },
  boss_hunter: {
    name: { en: "Boss Hunter", fa: "شکارچی غول‌ها" },
    description: { en: "Beat {goal} different bosses", fa: "{goal} غول گوناگون را شکست دهید" },
    icon: "crown",
    rarity: "rare",
    stat: "guild_bosses_beaten",
    goal: 3,
  },
  titan_breakers: {
    name: { en: "Titan Breakers", fa: "تایتان‌شکنان" },
    description: { en: "Beat the Titan", fa: "تایتان را شکست دهید" },
    icon: "crown",
    rarity: "fabled",
    on: "guild_raid_won",
    where: { boss: "titan" },
  },
  guild_rising: {
    name: { en: "Guild Rising", fa: "خیزش انجمن" },
    rarity: "uncommon",
    ...levelReached(5),
  },
  legendary_order: {
    name: { en: "Legendary Order", fa: "محفل افسانه‌ای" },
    rarity: "legendary",
    ...levelReached(20),
  },
  full_house: {
    name: { en: "Full House", fa: "تالار پر" },
    description: { en: "Fill every place in the guild", fa: "همهٔ جاهای انجمن را پر کنید" },
    icon: "three-friends",
    rarity: "rare",
    on: "guild_joined",
    where: { full: true },
  },
  perfect_coord: {
    name: { en: "Perfect Coordination", fa: "هماهنگی کامل" },
    description: {
      en: "Win a raid in which every member attacked, with five or more",
      fa: "با دست‌کم پنج عضو، یورشی را ببرید که همه در آن حمله کرده‌اند",
    },
    icon: "three-friends",
    rarity: "epic",
    on: "guild_raid_won",
    where: { absent: 0, members: { atLeast: 5 } },
  },
  david_vs_goliath: {
    name: { en: "David vs Goliath", fa: "داوود و جالوت" },
    description: {
      en: "Beat a boss five levels above the guild",
      fa: "غولی را شکست دهید که پنج سطح از انجمن بالاتر است",
    },
    icon: "bullseye",
    rarity: "mythic",
    on: "guild_raid_won",
    where: { levelsAbove: { atLeast: 5 } },
  },
  flawless_victory: {
    name: { en: "Flawless Victory", fa: "پیروزی بی‌نقص" },
    description: {
      en: "Win a raid with no team knocked out",
      fa: "یورشی را ببرید بی‌آنکه تیمی از پا درآید",
    },
    icon: "sparkles",
    rarity: "uncommon",
    on: "guild_raid_won",
    where: { knockouts: 0 },
  },
};

export const content: ContentSource = {
  categories: { guild: { name: { en: "Guild", fa: "انجمن" }, icon: "knight-banner" } },
  slots: {
    [BANNER_SLOT]: {
      name: { en: "Guild banners", fa: "درفش‌های انجمن" },
      icon: "vertical-banner",
      subject,
    },
  },
  items: bannerItems,
  events: {
    guild_joined: { player: "string", full: "boolean" },
    guild_left: { player: "string", removed: "boolean" },
    guild_advanced: { xp: "integer", level: "integer" },
    guild_raid_attacked: { boss: "string", damage: "integer", knockedOut: "boolean" },
    guild_raid_lost: { boss: "string" },
    guild_raid_won: {
      boss: "string",
      bossesBeaten: "integer",
      levelsAbove: "integer",
      members: "integer",
      absent: "integer",
      knockouts: "integer",
    },
  },
  stats: {
    guild_xp: { subject, on: "guild_advanced", fold: "sum", of: "xp" },
    guild_level: { subject, on: "guild_advanced", fold: "highest", of: "level" },
    guild_raids_won: { subject, on: "guild_raid_won", fold: "count" },
    guild_bosses_beaten: { subject, on: "guild_raid_won", fold: "highest", of: "bossesBeaten" },
    guild_raid_damage: {
      category: "guild",
      name: { en: "Raid damage", fa: "آسیب در یورش‌ها" },
      on: "guild_raid_attacked",
      fold: "sum",
      of: "damage",
    },
  },
  achievements: Object.fromEntries(
    Object.entries(achievements).map(([id, each]) => [id, { ...each, subject, category: "guild" }]),
  ),
  leaderboards: {
    guilds: { stat: "guild_xp", name: { en: "Guilds", fa: "انجمن‌ها" }, icon: "knight-banner" },
  },
};
