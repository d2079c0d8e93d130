import { defineStrings } from "guildhall/sdk";

export const strings = defineStrings({
  en: {
    "feature.passes": "Passes",
    "command.pass": "See how far you are in the pass",
    "command.pass_claim": "Collect the rewards of the tiers that you have reached",
    "reason.pass": "Pass: {pass}",
    "refusal.unknown_pass": "There is no pass “{id}”.",
    "refusal.no_passes": "There is no pass here.",
    "refusal.nothing_to_claim.pass": "No reward of “{pass}” is waiting to be claimed.",
    "refusal.premium_already_open":
      "One opens the premium track of “{pass}”. Keep the rest for next time.",
    "passes.tier": "Tier {tier, number}",
    "passes.progress": "{progress, number}/{goal, number} {unit}",
    "passes.complete": "You have reached every tier!",
    "passes.open": "The premium track is open.",
    "passes.closed": "{item} opens the premium track, with the tiers that you have passed.",
    "passes.ends": "Ends in {wait}",
    "passes.claim": "Claim rewards",
  },
  fa: {
    "feature.passes": "گذرنامه‌ها",
    "command.pass": "دیدن پیشرفتتان در گذرنامه",
    "command.pass_claim": "گرفتن پاداش پله‌هایی که به آن‌ها رسیده‌اید",
    "reason.pass": "گذرنامه: {pass}",
    "refusal.unknown_pass": "گذرنامه‌ای با شناسهٔ «{id}» نداریم.",
    "refusal.no_passes": "اینجا گذرنامه‌ای نیست.",
    "refusal.nothing_to_claim.pass": "پاداشی از «{pass}» در انتظارتان نیست.",
    "refusal.premium_already_open":
      "برای مسیر ویژهٔ «{pass}» یکی بس است. بقیه را برای دورهٔ بعد نگه دارید.",
    "passes.tier": "پلهٔ {tier, number}",
    "passes.progress": "{progress, number} از {goal, number} {unit}",
    "passes.complete": "به همهٔ پله‌ها رسیده‌اید!",
    "passes.open": "مسیر ویژه باز است.",
    "passes.closed": "{item} مسیر ویژه را باز می‌کند، با همهٔ پله‌هایی که گذرانده‌اید.",
    "passes.ends": "{wait} تا پایان",
    "passes.claim": "گرفتن پاداش‌ها",
  },
});
