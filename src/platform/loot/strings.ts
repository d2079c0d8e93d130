import { defineStrings } from "guildhall/sdk";

export const strings = defineStrings({
  en: {
    "feature.loot": "Loot",
    "command.loot": "See the exact odds of a chest or a loot table",
    "loot.odds": "Odds",
    "loot.pick": "See the odds of…",
    "loot.holds": "Holds {contents}.",
    "loot.nothing": "Nothing",
    "loot.overall": "{share} with pity",
    "loot.due":
      "{dueIn, plural, one {Due on your next roll} other {Due within # of your rolls}} (pity {pity, number})",
    "loot.rarest_first": "When two drops are due at once, the rarer comes first.",
    "loot.more": "…and {count, number} more",
  },
  fa: {
    "feature.loot": "غنیمت",
    "command.loot": "دیدن شانس دقیق یک صندوق یا جدول جایزه",
    "loot.odds": "شانس‌ها",
    "loot.pick": "دیدن شانس‌های…",
    "loot.holds": "درونش: {contents}.",
    "loot.nothing": "هیچ",
    "loot.overall": "{share} با تضمین",
    "loot.due":
      "{dueIn, plural, one {نوبتش قرعهٔ بعدی شماست} other {حداکثر تا # قرعهٔ دیگر شما}} (تضمین در {pity, number})",
    "loot.rarest_first": "اگر نوبت دو جایزه با هم برسد، کمیاب‌تر اول می‌آید.",
    "loot.more": "…و {count, number} مورد دیگر",
  },
});
