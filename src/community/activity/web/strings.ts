import { defineStrings } from "guildhall/web";

export const strings = defineStrings({
  en: {
    subtitle: "Chat and talk in the server to climb. This level is apart from the games’.",
    toNext: "{xp, number} XP to level {level, number}",
    week: "Most active this week",
    nobody: "Nobody has earned XP this week yet.",
    allTime: "All time",
    work: "Work",
    wage: "A shift, for anyone",
    salary: "Salary of {name}",
    someRole: "a role",
    range: "{min, number} to {max, number}, every {wait}",
    every: "every {wait}",
    collect: "Work and collect",
  },
  fa: {
    subtitle: "در سرور گپ بزنید و گفت‌وگو کنید تا بالا بروید. این سطح از سطح بازی‌ها جداست.",
    toNext: "{xp, number} تجربه تا سطح {level, number}",
    week: "فعال‌ترین‌های این هفته",
    nobody: "این هفته هنوز کسی تجربه نگرفته است.",
    allTime: "همهٔ زمان‌ها",
    work: "کار",
    wage: "یک نوبت کار، برای همه",
    salary: "حقوق {name}",
    someRole: "یک نقش",
    range: "{min, number} تا {max, number}، هر {wait}",
    every: "هر {wait}",
    collect: "کار و دریافت",
  },
});
