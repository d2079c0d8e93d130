import { defineStrings } from "guildhall/sdk";

/** One of an offer's requirements, by its `kind`. `own` wraps what tells the reader's progress. */
const requirement = (own: (progress: string) => string): Record<"en" | "fa", string> => ({
  en:
    "{kind, select, " +
    `stat {{stat, select, level {Level {goal, number}} xp {{goal, number} XP} other {{stat}: {goal, number}${own(" (yours is {progress, number})")}}}} ` +
    "currency {Hold {goal, number} {currency}} " +
    `collection {Collect {goal, number} of {collection}${own(" (you have {progress, number})")}} ` +
    "item {Own {item}} " +
    "role {Have the role {role}} " +
    "age {An account at least {wait} old} " +
    "other {Unlock {achievement}}}",
  fa:
    "{kind, select, " +
    `stat {{stat, select, level {سطح {goal, number}} xp {{goal, number} تجربه} other {{stat}: {goal, number}${own(" (شما: {progress, number})")}}}} ` +
    "currency {داشتن {goal, number} {currency}} " +
    `collection {گردآوری {goal, number} تا از {collection}${own(" (شما: {progress, number})")}} ` +
    "item {داشتن {item}} " +
    "role {داشتن نقش {role}} " +
    "age {حسابی با دست‌کم {wait} سن} " +
    "other {دستاورد {achievement}}}",
});
export const REQUIREMENT = requirement((progress) => progress);
const CONDITION = requirement(() => "");

export const strings = defineStrings({
  en: {
    "feature.offers": "Offers",
    "command.offers": "See today’s offers",
    "command.offers_show": "See what an offer costs and gives, with its odds",
    "command.offers_take": "Take an offer",
    "option.offers.quote": "Leave this out; a button fills it in",
    "reason.offer": "Offer: {offer}",
    "staff_log.restock_offer": "Added {count, number} to the stock of {offer}",
    "offers.none": "Nothing is on offer just now.",
    "offers.on_offer": "{count, plural, one {# offer is} other {# offers are}} on sale.",
    "offers.pick": "Look at an offer",
    "offers.rotates": "{shop}: new offers in {wait}.",
    "offers.ends": "It ends in {wait}.",
    "offers.free": "Free",
    "offers.cost": "Costs {cost}",
    "offers.gives": "Gives {gives}",
    "offers.sale": "{percent, number}% off",
    "offers.lacking": "You need {lacking} more.",
    "offers.take": "Take it",
    "offers.taken": "You took {offer}",
    "offers.bought": "You bought {offer}",
    "offers.paid": "You paid {paid}.",
    "offers.limit":
      "{left, number} of {count, number} left for you{per, select, day { today} week { this week} season { this season} other {}}",
    "offers.once": "Once {per, select, day {a day} week {a week} season {a season} other {only}}",
    "offers.stock": "Only {left, number} in stock",
    "offers.locked": "Locked",
    "offers.limit_reached": "Taken",
    "offers.sold_out": "Sold out",
    "offers.already_owned": "Owned",
    "offers.requirement": REQUIREMENT.en,
    "offers.condition": CONDITION.en,
    "offers.prize": "A prize that staff hand over",
    "offers.role": "The role {name}, for good",
    "offers.timed_role": "The role {name}, for {wait}",
    "offers.awaits_prize":
      "Staff have been told, and you will hear when they hand it over. If they can’t, you get everything back.",
    "offers.awaits_role": "The role is on its way. If it can’t be given, you get everything back.",
    "offers.roles": "Roles",
    "offers.time_left": "{wait} left",
    "offers.for_good": "For good",
    "offers.on_its_way": "On its way",
    "offers.from_chat": "Done in chat",
    "prizes.title": "Prizes",
    "prizes.status":
      "{status, select, waiting {Waiting for staff} delivered {Delivered} refunded {Refunded} other {Called off}}",
    "prizes.queued":
      "{name} is waiting to be handed to {player}{others, plural, =0 {} other { and # more}}",
    "prizes.how_to_settle":
      "Mark it as delivered, or refund it, with .shop-admin prizes or in the console.",
    "prizes.delivered": "Your prize “{name}” has been delivered.",
    "prizes.refunded": "Your prize “{name}” could not be delivered, so you have your payment back.",
    "prizes.withdrawn": "Staff have called off your prize “{name}”.",
    "reason.prize_refund": "Refund for a prize",
    "staff_log.settle_prize":
      "{outcome, select, delivered {Delivered} other {Refunded}} the prize “{name}” to {player}",
    "refusal.unknown_prize": "There is no prize “{id}”.",
    "refusal.prize_settled":
      "That prize was {status, select, delivered {delivered} other {refunded}} already.",
    "refusal.too_many_prizes":
      "You are waiting for {limit, number} prizes. Buy more once staff have handed some over.",
    "refusal.invalid_duration": "“{text}” is not a length of time. Try 30m, 12h, 7d or 2w.",
    "refusal.invalid_requirement":
      "A requirement is one role, item, achievement or account age, or a stat or a balance with a goal.",
    "refusal.unknown_offer": "There is no offer “{id}”.",
    "refusal.not_for_sale.offer": "{offer} is not on sale just now.",
    "refusal.not_for_sale.requirement": `{offer} is locked until you meet this: ${REQUIREMENT.en}.`,
    "refusal.limit_reached":
      "{left, plural, =0 {You have taken {offer} as often as you may.} other {You may take only # more of {offer}.}}",
    "refusal.limit_reached.period":
      "{left, plural, =0 {You have taken {offer} as often as you may.} other {You may take only # more of {offer}.}} The limit starts afresh in {wait}.",
    "refusal.sold_out.offer":
      "{left, plural, =0 {{offer} is sold out.} other {{offer} has only # left.}}",
    "refusal.already_owned.offer": "You already own all that {offer} gives.",
    "refusal.one_at_a_time": "{offer} gives what is owned only once, so take one at a time.",
    "refusal.offer_changed": "{offer} has changed since you saw it. Nothing was charged.",
    "refusal.offer_has_no_stock": "{offer} has no stock in the content, so it never runs out.",
  },
  fa: {
    "feature.offers": "پیشنهادها",
    "command.offers": "دیدن پیشنهادهای امروز",
    "command.offers_show": "دیدن بها، محتوا و شانس‌های یک پیشنهاد",
    "command.offers_take": "گرفتن یک پیشنهاد",
    "option.offers.quote": "خالی بگذارید؛ دکمه آن را پر می‌کند",
    "reason.offer": "پیشنهاد: {offer}",
    "staff_log.restock_offer": "{count, number} تا به موجودی {offer} افزود",
    "offers.none": "الان پیشنهادی نداریم.",
    "offers.on_offer": "{count, number} پیشنهاد برقرار است.",
    "offers.pick": "دیدن یک پیشنهاد",
    "offers.rotates": "{shop}: پیشنهادهای تازه {wait} دیگر می‌رسد.",
    "offers.ends": "{wait} دیگر تمام می‌شود.",
    "offers.free": "رایگان",
    "offers.cost": "بها: {cost}",
    "offers.gives": "می‌دهد: {gives}",
    "offers.sale": "{percent, number}٪ تخفیف",
    "offers.lacking": "{lacking} کم دارید.",
    "offers.take": "بگیر",
    "offers.taken": "{offer} را گرفتید",
    "offers.bought": "{offer} را خریدید",
    "offers.paid": "{paid} پرداختید.",
    "offers.limit":
      "سهم {per, select, day {امروز } week {این هفتهٔ } season {این فصل } other {}}شما: {left, number} از {count, number}",
    "offers.once": "{per, select, day {روزی} week {هفته‌ای} season {فصلی} other {فقط}} یک بار",
    "offers.stock": "فقط {left, number} تا مانده",
    "offers.locked": "قفل",
    "offers.limit_reached": "گرفته‌اید",
    "offers.sold_out": "تمام شد",
    "offers.already_owned": "دارید",
    "offers.requirement": REQUIREMENT.fa,
    "offers.condition": CONDITION.fa,
    "offers.prize": "جایزه‌ای که گردانندگان تحویل می‌دهند",
    "offers.role": "نقش {name}، برای همیشه",
    "offers.timed_role": "نقش {name}، برای {wait}",
    "offers.awaits_prize":
      "به گردانندگان خبر دادیم و وقتی تحویلش بدهند باخبر می‌شوید. اگر نتوانند، همه‌چیز برمی‌گردد.",
    "offers.awaits_role": "نقش در راه است. اگر دادنش ممکن نشود، همه‌چیز برمی‌گردد.",
    "offers.roles": "نقش‌ها",
    "offers.time_left": "{wait} مانده",
    "offers.for_good": "برای همیشه",
    "offers.on_its_way": "در راه است",
    "offers.from_chat": "از راه چت",
    "prizes.title": "جایزه‌ها",
    "prizes.status":
      "{status, select, waiting {در انتظار گردانندگان} delivered {تحویل شد} refunded {پولش برگشت} other {لغو شد}}",
    "prizes.queued":
      "{name} باید به {player}{others, plural, =0 {} other { و # نفر دیگر}} تحویل شود",
    "prizes.how_to_settle":
      "با \u2066.shop-admin prizes\u2069 یا در کنسول، تحویلش را ثبت کنید یا پولش را پس بدهید.",
    "prizes.delivered": "جایزهٔ «{name}» به شما تحویل شد.",
    "prizes.refunded": "تحویل جایزهٔ «{name}» ممکن نشد و آنچه پرداخته بودید برگشت.",
    "prizes.withdrawn": "گردانندگان جایزهٔ «{name}» شما را لغو کردند.",
    "reason.prize_refund": "بازپرداخت جایزه",
    "staff_log.settle_prize":
      "{outcome, select, delivered {جایزهٔ «{name}» را به {player} تحویل داد} other {پول جایزهٔ «{name}» را به {player} پس داد}}",
    "refusal.unknown_prize": "جایزه‌ای با شناسهٔ «{id}» نداریم.",
    "refusal.prize_settled":
      "این جایزه پیش‌تر {status, select, delivered {تحویل} other {لغو}} شده است.",
    "refusal.too_many_prizes":
      "منتظر {limit, number} جایزه هستید. وقتی چندتایش تحویل شد دوباره بخرید.",
    "refusal.invalid_duration": "«{text}» مدت زمان نیست. مثلاً 30m یا 12h یا 7d یا 2w بنویسید.",
    "refusal.invalid_requirement":
      "هر شرط یک نقش، کالا، دستاورد یا سن حساب است، یا یک آمار یا موجودی همراه با هدف.",
    "refusal.unknown_offer": "پیشنهادی با شناسهٔ «{id}» نداریم.",
    "refusal.not_for_sale.offer": "{offer} الان فروشی نیست.",
    "refusal.not_for_sale.requirement": `{offer} تا برآوردن این شرط قفل است: ${REQUIREMENT.fa}.`,
    "refusal.limit_reached":
      "{left, plural, =0 {سهمتان از {offer} را گرفته‌اید.} other {از {offer} فقط # تای دیگر می‌توانید بگیرید.}}",
    "refusal.limit_reached.period":
      "{left, plural, =0 {سهمتان از {offer} را گرفته‌اید.} other {از {offer} فقط # تای دیگر می‌توانید بگیرید.}} سهم تازه {wait} دیگر می‌رسد.",
    "refusal.sold_out.offer":
      "{left, plural, =0 {{offer} تمام شده است.} other {از {offer} فقط # تا مانده است.}}",
    "refusal.already_owned.offer": "هرچه {offer} می‌دهد را از قبل دارید.",
    "refusal.one_at_a_time": "{offer} چیزی ماندگار می‌دهد؛ آن را یکی‌یکی بگیرید.",
    "refusal.offer_changed": "{offer} از وقتی دیدید تغییر کرده است. چیزی از شما کم نشد.",
    "refusal.offer_has_no_stock": "{offer} در محتوا سقف موجودی ندارد و هرگز تمام نمی‌شود.",
  },
});
