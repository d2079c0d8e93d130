import { defineStrings } from "guildhall/web";

export const strings = defineStrings({
  en: {
    period: "Period",
    lastDays: "Last {days, number} days",
    counting: "The newest entries are still being counted, so the last days are not complete.",
    supply: "Supply",
    supplyName: "Held by players and guilds",
    growth:
      "{way, select, up {Grew by {change, number}} down {Shrank by {change, number}} other {Did not change}} in this period.",
    growthShare: "That is {share} of the {opening, number} at its start.",
    flows: "In and out",
    sources: "Sources",
    sinks: "Sinks",
    sourcesHint: "What came to players and guilds in this period.",
    sinksHint: "What left them in this period.",
    noFlow: "Nothing in this period.",
    others: "Everything else",
    active: "Active players",
    activeName: "Earned or spent it",
    vault: "Vault",
    vaultName: "In the vault",
    byDay: "{title}, by day",
    figures: "Show the figures as a table",
    day: "Day",
    funnels: "Gift funnels",
    funnelsHint:
      "Players to whom {least, number} or more accounts gave at least as much as they kept, in the last {days, number} days. It is a reason to look, not proof.",
    noFunnels: "Nobody is collecting gifts like that.",
    collector: "Collected by",
    collected: "In all",
    feeders: "From",
    feeder:
      "gave {amount, number} in {gifts, plural, one {# gift} other {# gifts}}, kept {kept, number}",
    moreFeeders: "{count, number} more",
  },
  fa: {
    period: "بازه",
    lastDays: "{days, number} روز گذشته",
    counting: "تازه‌ترین تراکنش‌ها هنوز در حال شمارش‌اند و روزهای آخر کامل نیست.",
    supply: "پول در گردش",
    supplyName: "دست بازیکنان و انجمن‌ها",
    growth:
      "در این بازه {way, select, up {{change, number} تا بیشتر شد} down {{change, number} تا کمتر شد} other {تغییری نکرد}}.",
    growthShare: "یعنی {share} از {opening, number} تای آغاز بازه.",
    flows: "ورود و خروج",
    sources: "ورودی‌ها",
    sinks: "خروجی‌ها",
    sourcesHint: "آنچه در این بازه به بازیکنان و انجمن‌ها رسید.",
    sinksHint: "آنچه در این بازه از دستشان رفت.",
    noFlow: "در این بازه چیزی نبود.",
    others: "بقیه",
    active: "بازیکنان فعال",
    activeName: "دریافت یا خرج کرده‌اند",
    vault: "خزانه",
    vaultName: "در خزانه",
    byDay: "{title}، روز به روز",
    figures: "نمایش عددها در جدول",
    day: "روز",
    funnels: "جمع‌آوری هدیه",
    funnelsHint:
      "بازیکنانی که در {days, number} روز گذشته، {least, number} حساب یا بیشتر دست‌کم به اندازهٔ آنچه نگه داشته‌اند به آن‌ها هدیه داده‌اند. این دلیلی برای بررسی است، نه مدرک.",
    noFunnels: "کسی این‌طور هدیه جمع نمی‌کند.",
    collector: "گیرنده",
    collected: "در مجموع",
    feeders: "از",
    feeder: "{amount, number} در {gifts, number} هدیه داد و {kept, number} نگه داشت",
    moreFeeders: "{count, number} حساب دیگر",
  },
});

/** A date of the realm, which must not shift with the reader's own zone. */
export const sayDay = (locale: string, date: string): string =>
  new Date(date).toLocaleDateString(locale, { month: "short", day: "numeric", timeZone: "UTC" });
