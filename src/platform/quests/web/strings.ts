import { defineStrings } from "guildhall/web";

export const strings = defineStrings({
  en: {
    subtitle: "Play as you like, then come back here to be paid.",
    afresh: "Starts afresh in {wait}",
    tally: "{done, number} of {total, number} done",
    claim: "Claim",
    claimNamed: "Claim: {quest}",
    claimed: "Claimed",
    done: "Quest done! Its reward is waiting.",
    ready: "{count, plural, one {A quest is done} other {# quests are done}}",
    nearest: "Quest: {quest}",
    see: "See quests",
  },
  fa: {
    subtitle: "هر طور دوست دارید بازی کنید و برای پاداش به اینجا برگردید.",
    afresh: "شروع دوباره: {wait} دیگر",
    tally: "{done, number} از {total, number} انجام شد",
    claim: "دریافت",
    claimNamed: "دریافت: {quest}",
    claimed: "دریافت شد",
    done: "مأموریت انجام شد! پاداشش منتظر شماست.",
    ready: "{count, plural, one {یک مأموریت انجام شده است} other {# مأموریت انجام شده است}}",
    nearest: "مأموریت: {quest}",
    see: "دیدن مأموریت‌ها",
  },
});
