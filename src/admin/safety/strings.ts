import { defineStrings } from "guildhall/sdk";

export const strings = defineStrings({
  en: {
    "feature.safety": "Your data",
    "command.privacy": "Download or delete all that is held about you",
    "command.privacy_delete": "Delete your account for good",
    "privacy.download":
      "Everything that is held about you comes as one file, from Settings in the web app.",
    "privacy.sign_in": "Sign in to the web app",
    "privacy.delete": "Delete my account",
    "privacy.loses":
      "You lose your name, picture, sign-ins, balances, items, level and place in a guild, and whatever you paid for. Open games are given up. It can’t be undone.",
    "privacy.stays":
      "The ledger and your orders stay, under your id and with no name. If you come back, cooldowns, limits and a break still hold, and no starting balance or achievement is paid again.",
    "privacy.word": "forever",
    "privacy.type": "Type “{word}” to confirm",
    "privacy.deleted": "Your account is deleted. Any further command starts an empty one.",
    "staff_log.set_frozen": "{frozen, select, true {Froze} other {Unfroze}} {player}",
    "staff_log.delete_for_player": "Deleted the player {player}",
  },
  fa: {
    "feature.safety": "داده‌های شما",
    "command.privacy": "دریافت یا حذف هر چه دربارهٔ شما نگه داشته شده",
    "command.privacy_delete": "حذف حساب برای همیشه",
    "privacy.download":
      "هر چه دربارهٔ شما نگه داشته شده، در یک پرونده و از تنظیمات برنامهٔ وب دریافت می‌شود.",
    "privacy.sign_in": "ورود به برنامهٔ وب",
    "privacy.delete": "حذف حساب من",
    "privacy.loses":
      "نام، تصویر، راه‌های ورود، موجودی، آیتم‌ها، سطح، جایتان در انجمن و هر چه خریده‌اید از دست می‌رود. بازی‌های ناتمام رها می‌شوند. برگشتی ندارد.",
    "privacy.stays":
      "دفتر حساب و سفارش‌هایتان با شناسه و بدون نام می‌ماند. اگر برگردید، زمان‌های انتظار، سقف باخت و دوری پابرجاست، و موجودی آغازین یا جایزهٔ دستاوردی دوباره پرداخت نمی‌شود.",
    "privacy.word": "همیشه",
    "privacy.type": "برای تأیید بنویسید «{word}»",
    "privacy.deleted": "حساب شما حذف شد. هر فرمان دیگری حسابی خالی می‌سازد.",
    "staff_log.set_frozen":
      "{frozen, select, true {{player} را مسدود کرد} other {مسدودی {player} را برداشت}}",
    "staff_log.delete_for_player": "بازیکن {player} را حذف کرد",
  },
});
