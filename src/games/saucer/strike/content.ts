import type { ContentSource } from "guildhall/sdk";
import { feats, statsOf, type Feat } from "../cookies/index.ts";
import { BOSS_LORE, RANK_NAMES, ROLE_NAMES } from "./names.ts";
import { BOSS_LOOKS, ROLE_LOOKS } from "./rules/looks.ts";
import { BOSSES, RANKS, ROLES, type Rank } from "./rules/terms.ts";

const on = "strike_ended";
const won = { outcome: "won" };

const rankFeat = (rank: Rank, icon: string, rarity: string): Feat => ({
  icon,
  rarity,
  stat: "strike_wins",
  goal: RANKS[rank],
  en: [RANK_NAMES[rank].en, "Win {goal} Crumble Strikes."],
  fa: [RANK_NAMES[rank].fa, "{goal} بار در نبرد کلوچه‌ای پیروز شوید."],
});

const roleFeats = ROLES.map((role): [string, Feat] => [
  `strike_${role}`,
  {
    icon: ROLE_LOOKS[role].icon,
    rarity: "uncommon",
    on,
    where: { ...won, role },
    en: [`Reporting for Duty: ${ROLE_NAMES[role].en}`, `Beat a boss as a ${ROLE_NAMES[role].en}.`],
    fa: [`آمادهٔ خدمت: ${ROLE_NAMES[role].fa}`, `در نقش ${ROLE_NAMES[role].fa} غولی را شکست دهید.`],
  },
]);

const badges = BOSSES.map((boss): [string, Feat] => {
  const { en, fa } = BOSS_LORE[boss].name;
  return [
    `first_to_beat_${boss}`,
    {
      icon: BOSS_LOOKS[boss].icon,
      rarity: "legendary",
      badge: true,
      on,
      where: { ...won, boss },
      en: [`Realm First: ${en}`, "Dealt the final blow when this boss was first beaten."],
      fa: [`نخستین فاتح: ${fa}`, "در اولین شکست این غول، ضربهٔ آخر را زد."],
    },
  ];
});

export const content: ContentSource = {
  categories: {
    strike: { name: { en: "Crumble Strike", fa: "نبرد کلوچه‌ای" }, icon: "sword-clash" },
  },
  events: {
    strike_ended: {
      boss: "string",
      role: "string",
      outcome: "string",
      finishedWith: "string",
      bounty: "integer",
      bossesBeaten: "integer",
      failures: "integer",
      standing: "integer",
      damage: "integer",
      healing: "integer",
      guards: "integer",
      raised: "integer",
      mostRaised: "integer",
      limitBreaks: "integer",
      falls: "integer",
    },
  },
  stats: statsOf("strike", {
    strike_fights: { on, en: "Boss fights", fa: "نبردها با غول" },
    strike_wins: { on, where: won, en: "Bosses beaten", fa: "پیروزی بر غول‌ها" },
    strike_bounties: { on, sum: "bounty", en: "Bounties earned", fa: "جایزه‌های گرفته" },
    strike_damage: { on, sum: "damage", en: "Damage dealt", fa: "آسیب زده" },
    strike_healing: { on, sum: "healing", en: "Health restored", fa: "سلامتی بازگردانده" },
    strike_guards: { on, sum: "guards", en: "Guards raised", fa: "دفاع‌ها" },
    strike_raised: { on, sum: "raised", en: "Allies revived", fa: "یاران احیاشده" },
    strike_limits: { on, sum: "limitBreaks", en: "Limit Breaks", fa: "ضربه‌های نهایی" },
  }),
  achievements: feats("strike", {
    strike_first_win: {
      icon: "sprout",
      stat: "strike_wins",
      goal: 1,
      en: ["One Tough Cookie", "Win a Crumble Strike."],
      fa: ["کلوچهٔ سرسخت", "در یک نبرد کلوچه‌ای پیروز شوید."],
    },
    strike_adventurer: rankFeat("adventurer", "swordman", "rare"),
    strike_warrior_of_light: rankFeat("warrior_of_light", "winged-sword", "legendary"),
    ...Object.fromEntries(roleFeats),
    strike_wipe: {
      icon: "broom",
      on,
      where: { outcome: "wiped" },
      en: ["Swept Off the Floor", "Fall with your whole party."],
      fa: ["جارو شدیم", "همراه همهٔ گروه از پا بیفتید."],
    },
    strike_limit_finish: {
      icon: "comet-spark",
      rarity: "rare",
      on,
      where: { finishedWith: "limit" },
      en: ["The Icing on Top", "Finish a boss with a Limit Break."],
      fa: ["حسن ختام", "کار غولی را با ضربهٔ نهایی تمام کنید."],
    },
    strike_mass_revive: {
      icon: "angel-wings",
      rarity: "rare",
      on,
      where: { mostRaised: { atLeast: 3 } },
      en: ["Self-Raising", "Get three allies up with one Revive."],
      fa: ["دم مسیحایی", "با یک احیا سه یار را بلند کنید."],
    },
    strike_flawless: {
      icon: "open-book",
      rarity: "epic",
      on,
      where: { ...won, failures: 0 },
      en: ["By the Recipe", "Win with every move of the boss answered."],
      fa: ["طبق دستور پخت", "به همهٔ حرکت‌های غول پاسخ دهید و پیروز شوید."],
    },
    strike_close_call: {
      icon: "half-dead",
      rarity: "epic",
      on,
      where: { ...won, standing: { atMost: 2 } },
      en: ["Down to the Crumbs", "Win with two or fewer on their feet."],
      fa: ["تا آخرین نفس", "وقتی دو نفر یا کمتر سر پا مانده‌اند پیروز شوید."],
    },
    strike_every_boss: {
      icon: "trophies-shelf",
      rarity: "mythic",
      on,
      where: { bossesBeaten: { atLeast: BOSSES.length } },
      en: ["The Full Menu", "Beat every boss."],
      fa: ["سفرهٔ کامل", "همهٔ غول‌ها را شکست دهید."],
    },
    ...Object.fromEntries(badges),
  }),
  leaderboards: { strike_wins: { stat: "strike_wins", icon: "sword-clash" } },
};
