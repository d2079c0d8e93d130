import type { Text } from "guildhall/sdk";
import type { Action, BossId, MoveId, Rank, Role } from "./rules/terms.ts";

interface Lore {
  name: Text;
  lore: Text;
}

export const BOSS_LORE: Record<BossId, Lore> = {
  golem: {
    name: { en: "The Gingerbread Golem", fa: "غول زنجبیلی" },
    lore: {
      en: "Baked to guard the vault, and left in the oven for a century. It remembers the rolling pin, and has brought its own.",
      fa: "برای نگهبانی خزانه پخته شد و صد سال در تنور جا ماند. وردنه را فراموش نکرده و حالا یکی هم خودش دارد.",
    },
  },
  wyrm: {
    name: { en: "The Caramel Wyrm", fa: "اژدهای کاراملی" },
    lore: {
      en: "It hatched in a pan that somebody left for just one minute. Whatever it breathes on stays sticky, and keeps burning.",
      fa: "در تابه‌ای سر از تخم درآورد که کسی «فقط یک دقیقه» رهایش کرده بود. نفسش به هر چه بخورد می‌چسبد و می‌سوزاند.",
    },
  },
  queen: {
    name: { en: "The Glaze Queen", fa: "ملکهٔ لعاب" },
    lore: {
      en: "She polished her icing until it showed nobody but herself. Those who swing at her meet their own blow coming back.",
      fa: "لعابش را آن‌قدر برق انداخت که جز خودش کسی را نشان ندهد. هر که به او ضربه بزند، ضربهٔ خودش را پس می‌گیرد.",
    },
  },
  kraken: {
    name: { en: "The Sourdough Kraken", fa: "هیولای خمیرترش" },
    lore: {
      en: "A starter that was fed faithfully for nine generations. One morning it began to feed itself.",
      fa: "خمیرمایه‌ای که نُه نسل با وفاداری به آن غذا دادند. یک روز صبح خودش دنبال غذا رفت.",
    },
  },
  lich: {
    name: { en: "The Raisin Lich", fa: "جادوگر کشمشی" },
    lore: {
      en: "Once a grape, and bitter about it. It passes for a chocolate chip, and lives on the moment when you find out.",
      fa: "روزی انگور بود و هنوز کینه‌اش را دارد. خودش را تکه‌شکلات جا می‌زند و از لحظه‌ای که می‌فهمید جان می‌گیرد.",
    },
  },
  king: {
    name: { en: "The Burnt King", fa: "شاه سوخته" },
    lore: {
      en: "The first cookie of the first batch, thrown away untasted. He rules the bottom of the oven, and has learned his subjects’ tricks.",
      fa: "اولین کلوچهٔ اولین سینی که نچشیده دورش انداختند. بر ته تنور فرمان می‌راند و ترفند زیردستانش را آموخته است.",
    },
  },
};

const MOVE_NAMES: Record<MoveId, Text> = {
  swipe: { en: "Crumbling Blow", fa: "ضربهٔ خردکننده" },
  tremor: { en: "Crumb Storm", fa: "توفان خرده‌نان" },
  rolling_pin: { en: "Rolling Pin", fa: "وردنه" },
  boil_over: { en: "Boil Over", fa: "سرریز جوشان" },
  mirror_glaze: { en: "Mirror Glaze", fa: "لعاب آینه‌ای" },
  rise: { en: "Second Rise", fa: "ورآمدن خمیر" },
  last_bite: { en: "Bitter Bite", fa: "لقمهٔ تلخ" },
  broil: { en: "Burnt to a Crisp", fa: "جزغاله" },
};

export const ROLE_NAMES: Record<Role, Text> = {
  dps: { en: "DPS", fa: "مهاجم" },
  tank: { en: "Tank", fa: "مدافع" },
  healer: { en: "Healer", fa: "درمانگر" },
};

export const ACTION_NAMES: Record<Action, Text> = {
  strike: { en: "Strike", fa: "ضربه" },
  defend: { en: "Defend", fa: "دفاع" },
  heal: { en: "Heal", fa: "درمان" },
  revive: { en: "Revive", fa: "احیا" },
  limit: { en: "Limit Break", fa: "ضربهٔ نهایی" },
};

export const RANK_NAMES: Record<Rank, Text> = {
  sprout: { en: "Sprout", fa: "جوانه" },
  adventurer: { en: "Adventurer", fa: "ماجراجو" },
  warrior_of_light: { en: "Warrior of Light", fa: "جنگجوی نور" },
};

/** Of the computer allies, by their place in the line-up. */
export const ALLY_NAMES: readonly Text[] = [
  { en: "Biscotti", fa: "بیسکوتی" },
  { en: "Meringue", fa: "پفکی" },
  { en: "Snap", fa: "زنجبیلی" },
  { en: "Wafer", fa: "ویفر" },
  { en: "Macaroon", fa: "نارگیلی" },
];

const under = (kind: string, names: Record<string, Text>): [string, Text][] =>
  Object.entries(names).map(([id, name]) => [`${kind}.${id}`, name]);

export const NAMES: Record<string, Text> = Object.fromEntries([
  ...Object.entries(BOSS_LORE).flatMap(([id, { name, lore }]): [string, Text][] => [
    [`boss.${id}`, name],
    [`boss_lore.${id}`, lore],
  ]),
  ...under("boss_move", MOVE_NAMES),
  ...under("strike_role", ROLE_NAMES),
  ...under("strike_action", ACTION_NAMES),
  ...under("strike_rank", RANK_NAMES),
]);
