import { defineStrings } from "guildhall/sdk";

export const strings = defineStrings({
  en: {
    "feature.achievements": "Achievements",
    "command.achievements": "See your achievements, and how near the rest are",
    "achievements.summary": "{unlocked, number} of {total, number} unlocked",
    "achievements.progress": "{progress, number} of {goal, number}",
    "achievements.unlocked": "Unlocked",
    "achievements.pick": "Pick a category",
    "command.badges": "See the badges that only one player can own",
    "badges.title": "Badges",
    "badges.summary":
      "Each has one owner: whoever got there first. {claimed, number} of {total, number} are claimed.",
    "badges.hidden": "Hidden until someone finds it.",
    "badges.owner": "Owned by {player}",
    "badges.unclaimed": "Unclaimed",
    "staff_log.define_badge": "Defined the badge “{name}”",
    "staff_log.award_badge": "Awarded the badge “{name}” to {player}",
  },
  fa: {
    "feature.achievements": "دستاوردها",
    "command.achievements": "دیدن دستاوردهایتان و فاصله تا بقیه",
    "achievements.summary": "{unlocked, number} از {total, number} باز شده",
    "achievements.progress": "{progress, number} از {goal, number}",
    "achievements.unlocked": "باز شده",
    "achievements.pick": "انتخاب دسته",
    "command.badges": "دیدن نشان‌هایی که فقط یک صاحب دارند",
    "badges.title": "نشان‌ها",
    "badges.summary":
      "هر نشان یک صاحب دارد: هر که زودتر رسید. {claimed, number} از {total, number} صاحب پیدا کرده است.",
    "badges.hidden": "تا کسی پیدایش نکند پنهان است.",
    "badges.owner": "مال {player}",
    "badges.unclaimed": "هنوز بی‌صاحب",
    "staff_log.define_badge": "نشان «\u2068{name}\u2069» را تعریف کرد",
    "staff_log.award_badge": "نشان «\u2068{name}\u2069» را به {player} داد",
  },
});
