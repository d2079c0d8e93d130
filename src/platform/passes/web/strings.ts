import { defineStrings } from "guildhall/web";

export const strings = defineStrings({
  en: {
    subtitle: "Play to climb the track. What you leave unclaimed goes to your inbox.",
    waiting: "Rewards are waiting.",
    see: "See the pass",
    free: "Free",
    premium: "Premium",
    get: "Get {item}",
    locked: "Locked",
    due: "Ready",
    claimed: "Claimed",
  },
  fa: {
    subtitle: "بازی کنید و پله‌ها را بالا بروید. هرچه نگیرید به صندوق پیامتان می‌رود.",
    waiting: "پاداش‌ها در انتظار شما هستند.",
    see: "دیدن گذرنامه",
    free: "رایگان",
    premium: "ویژه",
    get: "تهیهٔ {item}",
    locked: "قفل",
    due: "آماده",
    claimed: "دریافت شد",
  },
});
