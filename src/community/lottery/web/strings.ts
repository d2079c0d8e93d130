import { defineStrings } from "guildhall/web";

export const strings = defineStrings({
  en: {
    subtitle: "Every ticket feeds the pot, and one ticket takes it.",
    pot: "The winner gets",
    odds: "{held, number} of {tickets, plural, one {# ticket} other {# tickets}} · {date}",
    bought: "{count, plural, one {You bought a ticket} other {You bought # tickets}}",
    start: "Start the lottery",
    stop: "Draw and stop",
    stopText: "This round is drawn and paid now, and no other follows.",
    ticketPrice: "Ticket price",
    every: "Drawn every",
    first: "First draw in",
    asUsual: "The same",
    maxTickets: "Most tickets each",
    feePercent: "Fee, in percent",
  },
  fa: {
    subtitle: "هر بلیت جایزه را بزرگ‌تر می‌کند و یک بلیت همه را می‌برد.",
    pot: "جایزهٔ برنده",
    odds: "{held, number} بلیت از {tickets, number} · {date}",
    bought: "{count, number} بلیت خریدید",
    start: "شروع بخت‌آزمایی",
    stop: "قرعه‌کشی و توقف",
    stopText: "قرعه‌کشی و پرداخت این دور همین حالا انجام می‌شود و دور دیگری نخواهد بود.",
    ticketPrice: "بهای بلیت",
    every: "فاصلهٔ قرعه‌کشی‌ها",
    first: "فاصله تا نخستین قرعه‌کشی",
    asUsual: "همان اندازه",
    maxTickets: "سقف بلیت هر نفر",
    feePercent: "درصد کارمزد",
  },
});
