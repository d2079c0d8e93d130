import { defineStrings } from "guildhall/sdk";

export const strings = defineStrings({
  en: {
    "feature.wallet": "Wallet",
    "command.balance": "See what you, or someone else, hold",
    "wallet.title": "{player}’s wallet",
    "wallet.refill": "+{amount, number} in {wait}, full in {full}",
    "wallet.idle": "Not in use here at present",
    "reason.grant": "Adjustment",
    "reason.gift": "Gift",
    "refusal.not_transferable": "{currency} can’t be given to another player.",
    "refusal.gift_to_self": "A gift has to go to someone else.",
    "refusal.other_frozen": "That account is frozen, so nothing can pass to it or from it.",
    "refusal.too_new_to_give.discord":
      "This Discord account is too new to pass money to other players. Try again in {wait}.",
    "refusal.too_new_to_give":
      "This account is too new to pass money to other players. Try again in {wait}.",
    "refusal.gift_cap":
      "{left, plural, =0 {You have reached today’s cap on giving {currency}.} other {That is over the daily cap on gifts. You can give # more {currency} today.}}",
  },
  fa: {
    "feature.wallet": "کیف پول",
    "command.balance": "دیدن موجودی خودتان یا دیگری",
    "wallet.title": "کیف پول {player}",
    "wallet.refill": "{amount, number} تای دیگر تا {wait}، پر تا {full}",
    "wallet.idle": "فعلاً اینجا کاربردی ندارد",
    "reason.grant": "اصلاح موجودی",
    "reason.gift": "هدیه",
    "refusal.not_transferable": "{currency} را نمی‌شود به بازیکن دیگری داد.",
    "refusal.gift_to_self": "هدیه باید به کس دیگری برسد.",
    "refusal.other_frozen": "آن حساب مسدود است؛ نه چیزی به آن می‌رسد و نه از آن برداشته می‌شود.",
    "refusal.too_new_to_give.discord":
      "این حساب دیسکورد برای رساندن پول به بازیکنان دیگر خیلی تازه است. {wait} دیگر دوباره امتحان کنید.",
    "refusal.too_new_to_give":
      "این حساب برای رساندن پول به بازیکنان دیگر خیلی تازه است. {wait} دیگر دوباره امتحان کنید.",
    "refusal.gift_cap":
      "{left, plural, =0 {به سقف امروزِ هدیهٔ {currency} رسیده‌اید.} other {این از سقف روزانهٔ هدیه بیشتر است. امروز # {currency} دیگر می‌توانید بدهید.}}",
  },
});
