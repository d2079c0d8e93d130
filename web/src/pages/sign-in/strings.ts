import { defineStrings } from "../../kit/index.ts";

export const strings = defineStrings({
  en: {
    title: "Sign in",
    signInTitle: "Sign in with {provider}",
    linkTitle: "Link {provider}",
    linkText: "You keep all your progress, and this {provider} account signs you in on any device.",
    discordText: "The bot will know you as this player too. Discord can’t be unlinked later.",
    link: "Link this account",
    linked: "{provider} is linked.",
    pick: "Each of your servers has a hall of its own. Which one will you enter?",
    pickOther: "This hall is not open to your account, but those of your own servers are.",
    thisHall: "The main hall",
    replaces:
      "You are playing as {player} in this browser. If that is a guest, save the account first, or its progress is lost.",
    again: "Try again",
    back: "Go back",
  },
  fa: {
    title: "ورود",
    signInTitle: "ورود با {provider}",
    linkTitle: "اتصال {provider}",
    linkText: "همهٔ پیشرفتتان می‌ماند و با این حساب {provider} از هر دستگاهی وارد می‌شوید.",
    discordText: "ربات هم شما را همین بازیکن می‌شناسد. دیسکورد را بعداً نمی‌شود جدا کرد.",
    link: "همین حساب را وصل کن",
    linked: "حساب {provider} وصل شد.",
    pick: "هر کدام از سرورهایتان تالار خودش را دارد. به کدام می‌روید؟",
    pickOther: "این تالار به روی حساب شما باز نیست، ولی تالار سرورهای خودتان باز است.",
    thisHall: "تالار اصلی",
    replaces:
      "در این مرورگر با نام {player} بازی می‌کنید. اگر مهمان است، اول حسابش را ذخیره کنید وگرنه پیشرفتش از دست می‌رود.",
    again: "تلاش دوباره",
    back: "بازگشت",
  },
});
