import { defineStrings } from "guildhall/sdk";
import { REQUIREMENT } from "../../platform/offers/index.ts";

export const strings = defineStrings({
  en: {
    "feature.lottery": "Lottery",
    "feature.lottery_menu": "Lottery",
    "feature.lottery_tools": "Running the lottery",
    "command.lottery": "See the lottery’s pot, and buy tickets",
    "command.lottery_tickets": "Buy lottery tickets",
    "command.lottery-admin_start": "Start a lottery that is drawn on a schedule",
    "command.lottery-admin_stop": "Draw the lottery now, and stop it",
    "lottery.other": "Another number",
    "lottery.how_many": "How many tickets?",
    "option.lottery-admin.ticketPrice": "What a ticket costs",
    "option.lottery-admin.every": "How often it is drawn, such as 1d or 7d",
    "option.lottery-admin.firstDrawIn":
      "How long until the first draw, such as 5h. Later draws keep that hour",
    "option.lottery-admin.maxTickets":
      "The most tickets for one member in a round. The default is 100",
    "option.lottery-admin.feePercent":
      "The percentage of the pot that nobody wins. The default is 10",
    "reason.lottery_ticket": "Lottery tickets",
    "reason.lottery_win": "Lottery win",
    "reason.lottery_fee": "Lottery fee",
    "lottery.title": "Win {amount, number} {currency}",
    "lottery.empty": "The first ticket starts the pot",
    "lottery.price": "A ticket costs {amount, number} {currency}, and one ticket wins the pot.",
    "lottery.terms":
      "A ticket costs {amount, number} {currency}, and you can hold {maxTickets, number}. One ticket wins the pot{feePercent, plural, =0 {} other {, after a fee of #%}}.",
    "lottery.draw": "Next draw",
    "lottery.sold":
      "{tickets, plural, =0 {No ticket sold yet} one {# ticket sold} other {# tickets sold}}{players, plural, =0 {} one { to # player} other { to # players}}",
    "lottery.yours": "Your tickets",
    "lottery.held":
      "{held, plural, =0 {None yet} other {#, for a chance of {chance, number, ::percent .#}}}",
    "lottery.buy": "{count, plural, one {Buy a ticket} other {Buy #}}",
    "lottery.get_tickets": "Get tickets",
    "lottery.started": "The lottery has started",
    "lottery.tell_members": "Members buy tickets with .lottery, which appears in a few seconds.",
    "lottery.drawn": "The lottery has been drawn",
    "lottery.wins": "Latest winners",
    "lottery.win":
      "{player} won {amount, number} {currency} with {held, number} of {tickets, plural, one {# ticket} other {# tickets}}.",
    "lottery.won": "You won the lottery!",
    "staff_log.open_lottery_rounds":
      "Started the lottery, at {ticketPrice, number} {currency} a ticket",
    "staff_log.close_lottery_rounds": "Drew the lottery, and stopped it",
    "refusal.no_lottery": "No lottery is running.",
    "refusal.lottery_running":
      "The lottery is running already. Stop it before you change its terms.",
    "refusal.lottery_drawing": "This round is being drawn. Try again in a moment.",
    "refusal.lottery_locked": `You can’t buy tickets until you meet this: ${REQUIREMENT.en}.`,
    "refusal.ticket_limit":
      "You can hold {limit, number} tickets in a round{left, plural, =0 {} other {, so buy # at most}}.",
    "refusal.too_new_to_give.lottery":
      "This account is too new to buy tickets. Try again in {wait}.",
    "refusal.gift_cap.lottery":
      "Tickets count towards the daily cap on gifts. You can spend {left, number} more {currency} on them today.",
    "refusal.invalid_lottery_currency":
      "A lottery needs a currency that real money cannot buy. Where games of chance have one, it must be theirs.",
    "option.lottery-admin.needsRole": "Only for members with this role",
    "option.lottery-admin.needsLevel": "Only for members of this level or above",
    "option.lottery-admin.needsItem": "Only for members who hold this item",
    "option.lottery-admin.accountAge":
      "Only for accounts at least this old, such as 30d. It keeps alts out",
    "option.lottery-admin.reason": "Why, for the staff log",
  },
  fa: {
    "feature.lottery": "بخت‌آزمایی",
    "feature.lottery_menu": "بخت‌آزمایی",
    "feature.lottery_tools": "برگزاری بخت‌آزمایی",
    "command.lottery": "دیدن جایزهٔ بخت‌آزمایی و خرید بلیت",
    "command.lottery_tickets": "خرید بلیت بخت‌آزمایی",
    "command.lottery-admin_start": "شروع بخت‌آزمایی با قرعه‌کشی دوره‌ای",
    "command.lottery-admin_stop": "انجام قرعه‌کشی همین حالا و توقف بخت‌آزمایی",
    "lottery.other": "تعداد دیگر",
    "lottery.how_many": "چند بلیت؟",
    "option.lottery-admin.ticketPrice": "بهای هر بلیت",
    "option.lottery-admin.every": "فاصلهٔ قرعه‌کشی‌ها، مثل 1d یا 7d",
    "option.lottery-admin.firstDrawIn":
      "فاصله تا نخستین قرعه‌کشی، مثل 5h. بعدی‌ها در همان ساعت‌اند",
    "option.lottery-admin.maxTickets": "سقف بلیت هر عضو در هر دور. پیش‌فرض ۱۰۰ است",
    "option.lottery-admin.feePercent": "درصدی از جایزه که به کسی نمی‌رسد. پیش‌فرض ۱۰ است",
    "reason.lottery_ticket": "بلیت بخت‌آزمایی",
    "reason.lottery_win": "برد بخت‌آزمایی",
    "reason.lottery_fee": "کارمزد بخت‌آزمایی",
    "lottery.title": "جایزه: {amount, number} {currency}",
    "lottery.empty": "جایزه با نخستین بلیت شروع می‌شود",
    "lottery.price": "هر بلیت {amount, number} {currency} است و یک بلیت همهٔ جایزه را می‌برد.",
    "lottery.terms":
      "هر بلیت {amount, number} {currency} است و تا {maxTickets, number} بلیت می‌توانید بخرید. یک بلیت همهٔ جایزه را می‌برد{feePercent, plural, =0 {} other {، پس از کسر #٪ کارمزد}}.",
    "lottery.draw": "قرعه‌کشی بعدی",
    "lottery.sold":
      "{tickets, plural, =0 {هنوز بلیتی فروخته نشده} other {# بلیت}}{players, plural, =0 {} other { در دست # بازیکن}}",
    "lottery.yours": "بلیت‌های شما",
    "lottery.held":
      "{held, plural, =0 {هنوز هیچ} other {# بلیت، با {chance, number, ::percent .#} شانس}}",
    "lottery.buy": "خرید {count, number} بلیت",
    "lottery.get_tickets": "خرید بلیت",
    "lottery.started": "بخت‌آزمایی شروع شد",
    "lottery.tell_members":
      "اعضا با \u2066.lottery\u2069 بلیت می‌خرند، که تا چند ثانیهٔ دیگر پیدا می‌شود.",
    "lottery.drawn": "برندهٔ بخت‌آزمایی معلوم شد",
    "lottery.wins": "برندگان اخیر",
    "lottery.win":
      "{player} با {held, number} بلیت از {tickets, number} بلیت، {amount, number} {currency} برد.",
    "lottery.won": "برندهٔ بخت‌آزمایی شدید!",
    "staff_log.open_lottery_rounds":
      "بخت‌آزمایی را با بلیت {ticketPrice, number} {currency} شروع کرد",
    "staff_log.close_lottery_rounds": "قرعه‌کشی را انجام داد و بخت‌آزمایی را متوقف کرد",
    "refusal.no_lottery": "بخت‌آزمایی‌ای در جریان نیست.",
    "refusal.lottery_running": "بخت‌آزمایی در جریان است. پیش از تغییر شرایط، آن را متوقف کنید.",
    "refusal.lottery_drawing": "قرعه‌کشی این دور در حال انجام است. کمی بعد دوباره امتحان کنید.",
    "refusal.lottery_locked": `تا برآوردن این شرط نمی‌توانید بلیت بخرید: ${REQUIREMENT.fa}.`,
    "refusal.ticket_limit":
      "در هر دور {limit, number} بلیت می‌توانید داشته باشید{left, plural, =0 {} other {؛ حداکثر # تا بخرید}}.",
    "refusal.too_new_to_give.lottery":
      "این حساب برای خرید بلیت خیلی تازه است. {wait} دیگر دوباره امتحان کنید.",
    "refusal.gift_cap.lottery":
      "بلیت‌ها جزو سقف روزانهٔ هدیه حساب می‌شوند. امروز {left, number} {currency} دیگر می‌توانید خرجشان کنید.",
    "refusal.invalid_lottery_currency":
      "پول بخت‌آزمایی نباید با پول واقعی خریدنی باشد، و اگر بازی‌های شانسی پولی دارند باید همان باشد.",
    "option.lottery-admin.needsRole": "فقط برای دارندگان این نقش",
    "option.lottery-admin.needsLevel": "فقط برای این سطح و بالاتر",
    "option.lottery-admin.needsItem": "فقط برای دارندگان این کالا",
    "option.lottery-admin.accountAge": "فقط برای حساب‌هایی با دست‌کم این سن، مثل 30d",
    "option.lottery-admin.reason": "دلیل، برای گزارش گردانندگان",
  },
});
