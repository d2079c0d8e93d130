import { defineStrings } from "../../common/text.ts";

/** The messages of the engine's own refusals and ledger reasons. */
export const engineStrings = defineStrings({
  en: {
    "refusal.invalid_input": "{field}: {cause}.",
    "input.field":
      "{field, select, ticketPrice {ticket price} maxTickets {limit on tickets} feePercent {fee} places {number of winners} other {{field}}}",
    "input.empty": "The {field} cannot be empty.",
    "input.too_short": "The {field} needs at least {limit, number} characters.",
    "input.too_long": "The {field} can have at most {limit, number} characters.",
    "input.one_line": "The {field} must be one line, with no control characters.",
    "input.whole": "The {field} must be a whole number.",
    "input.at_least": "The {field} must be at least {limit, number}.",
    "input.over": "The {field} must be more than {limit, number}.",
    "input.at_most": "The {field} can be at most {limit, number}.",
    "input.under": "The {field} must be less than {limit, number}.",
    "input.too_brief": "The time must be at least {wait}.",
    "input.too_lengthy": "The time can be at most {wait}.",
    "input.emoji": "Give one emoji, such as 🎁.",
    "refusal.invalid_cursor": "That cursor is not from this list. Start again without one.",
    "refusal.invalid_realm": "A realm's id is 1 to 64 of A-Z a-z 0-9 _ . : -",
    "refusal.unauthorized": "Sign in, or send a valid token or API key as a bearer credential.",
    "refusal.forbidden":
      "{access, select, self {You can do this only for yourself.} key {This needs an API key.} full {A key needs full rights for this, since it could lead past its scopes.} moderator {Only staff can do this.} admin {Only an admin or an owner can do this.} owner {Only an owner can do this.} other {Only the server can do this.}}",
    "refusal.not_outranked":
      "You can’t do this to yourself, or to staff whose role is as high as yours.",
    "refusal.invalid_reason": "Give a reason, for the staff log.",
    "refusal.missing_scope": "This needs an API key with the scope “{scope}”.",
    "refusal.frozen":
      "Staff have frozen this account, so it can’t play, spend or give. Ask them to lift that.",
    "refusal.busy": "The server is too busy just now. Try again in a moment.",
    "refusal.timer_gone": "That timer has already fired, or was replaced.",
    "refusal.idempotency_mismatch": "This idempotency key was used for a different request.",
    "refusal.unknown_realm": "There is no realm “{id}”.",
    "refusal.unknown_player": "There is no player “{id}”.",
    "refusal.unknown_currency": "There is no currency “{id}”.",
    "refusal.unknown_item": "There is no item “{id}”.",
    "refusal.unknown_slot": "There is no slot “{id}”.",
    "refusal.unknown_achievement": "There is no achievement “{id}”.",
    "refusal.insufficient_funds":
      "Not enough {currency}: {missing, number} short of the {needed, number} needed.",
    "refusal.balance_limit": "Nobody can hold more than {limit, number} {currency}.",
    "refusal.cooldown": "Not yet. Try again in {wait}.",
    "refusal.stale_turn": "The game has moved on since then, so nothing was done.",
    "refusal.not_owned": "You don’t own {item} yet.",
    "refusal.not_for_sale":
      "{currency, select, none {{item} is not for sale.} other {{item} is not sold for {currency}.}}",
    "refusal.sold_out": "There are none left.",
    "refusal.price_changed": "{item} now costs {price, number} {currency}. Nothing was charged.",
    "refusal.charge_changed":
      "That would now cost {price, number} {currency}, which is more than you were shown. Nothing was charged.",
    "refusal.newcomers_share_full":
      "New players have taken all the places that are open to them here. The rest are for those who have played for a day and reached level {level, number}, not counting XP from achievements.",
    "refusal.wrong_slot": "{item} does not belong with {slot}.",
    "refusal.not_equippable": "{slot} can’t be equipped on a profile.",
    "refusal.only_usable": "{item} is used up, not equipped.",
    "refusal.not_consumable":
      "{item} is kept for good. It doesn’t come in numbers, and isn’t used up.",
    "refusal.item_limit": "Nobody can hold more than {limit, number} of {item}.",
    "refusal.too_many_rolls": "That would take over {limit, number} rolls. Do fewer at once.",
    "refusal.unknown_loot": "There is no loot table called “{id}”.",
    "bundle.xp": "XP",
    "bundle.range": "{min, number}–{max, number}",
    "reason.refill": "Refilled",
    "reason.event": "Cost of playing",
    "reason.use": "From an item",
    "refusal.not_enough_items":
      "{needed, plural, =1 {You have no {item}.} other {That takes # × {item}, and you have {held, plural, =0 {none} other {only #}}.}}",
    "refusal.unknown_rarity": "There is no rarity “{id}”.",
    "refusal.id_taken": "The id “{id}” already names an achievement.",
    "refusal.too_many_badges": "A realm can have at most {limit, number} manual badges.",
    "refusal.not_awardable": "“{id}” is earned by play, or retired, so it can’t be awarded.",
    "refusal.already_unlocked": "“{id}” already has its owner.",
    "refusal.archived":
      "This is archived, and can no longer be reversed. To mend a balance, give or take instead.",
    "refusal.job_running": "Another job of this kind is still running. Try again when it is done.",
    "refusal.feature_off":
      "Staff have switched this off. What was under way can still be finished.",
    "refusal.unknown_feature": "This realm does not run the feature “{id}”.",
    "refusal.unknown_plugin":
      "This needs the feature “{id}”, which the realm runs and this program has not loaded. It must be listed under plugins in the content file.",
    "reason.opening": "Opening balance",
    "reason.earned": "{payout}",
    "reason.achievement": "Achievement: {achievement}",
    "refusal.item_not_held":
      "{held, plural, =0 {{player} has no {item} that can be taken.} other {{player} has only # of {item}.}}",
    "reason.deletion": "Account deleted",
  },
  fa: {
    "refusal.invalid_input": "{field} پذیرفته نیست.",
    "input.field":
      "{field, select, name {نام} username {نام کاربری} password {گذرواژه} count {تعداد} times {تعداد} amount {مبلغ} wager {مبلغ شرط} price {قیمت} days {تعداد روزها} level {سطح} place {جایگاه} title {عنوان} note {پیام} text {متن} reason {دلیل} code {کد} player {بازیکن} description {توضیح} stock {موجودی} ticketPrice {قیمت بلیت} maxTickets {سقف بلیت‌ها} feePercent {کارمزد} places {شمار برندگان} other {این مقدار}}",
    "input.empty": "{field} نباید خالی باشد.",
    "input.too_short": "{field} باید دست‌کم {limit, number} نویسه داشته باشد.",
    "input.too_long": "{field} نباید بیش از {limit, number} نویسه داشته باشد.",
    "input.one_line": "{field} باید یک خط و بدون نویسهٔ کنترلی باشد.",
    "input.whole": "{field} باید عدد صحیح باشد.",
    "input.at_least": "{field} باید دست‌کم {limit, number} باشد.",
    "input.over": "{field} باید بیشتر از {limit, number} باشد.",
    "input.at_most": "{field} نباید بیشتر از {limit, number} باشد.",
    "input.under": "{field} باید کمتر از {limit, number} باشد.",
    "input.too_brief": "مدت باید دست‌کم {wait} باشد.",
    "input.too_lengthy": "مدت نباید بیشتر از {wait} باشد.",
    "input.emoji": "یک ایموجی بنویسید، مثل 🎁.",
    "refusal.invalid_cursor": "این نشانگر مال این فهرست نیست. بدون آن از نو شروع کنید.",
    "refusal.invalid_realm": "شناسهٔ قلمرو ۱ تا ۶۴ نویسه از حروف و ارقام لاتین و _ . : - است.",
    "refusal.unauthorized": "وارد شوید، یا توکن یا کلید معتبری بفرستید.",
    "refusal.forbidden":
      "{access, select, self {این کار را فقط برای خودتان می‌توانید انجام دهید.} key {این کار کلید API می‌خواهد.} full {این کار کلیدی با همهٔ اختیارات می‌خواهد.} moderator {این کار فقط از گردانندگان برمی‌آید.} admin {این کار فقط از مدیر یا مالک برمی‌آید.} owner {این کار فقط از مالک برمی‌آید.} other {این کار فقط از سرور برمی‌آید.}}",
    "refusal.not_outranked":
      "این کار را با خودتان یا گرداننده‌ای هم‌رده یا بالاتر نمی‌توانید بکنید.",
    "refusal.invalid_reason": "برای دفتر گردانندگان دلیلی بنویسید.",
    "refusal.missing_scope": "این کار کلید API با دامنهٔ «{scope}» می‌خواهد.",
    "refusal.frozen":
      "گردانندگان این حساب را مسدود کرده‌اند؛ بازی، خرید و هدیه ممکن نیست. برای رفع آن با آن‌ها صحبت کنید.",
    "refusal.busy": "سرور الان شلوغ است. کمی بعد دوباره امتحان کنید.",
    "refusal.timer_gone": "این زمان‌سنج پیش‌تر اجرا یا جایگزین شده است.",
    "refusal.idempotency_mismatch": "این کلید یکتایی پیش‌تر برای درخواست دیگری به کار رفته است.",
    "refusal.unknown_realm": "قلمروی با شناسهٔ «{id}» نداریم.",
    "refusal.unknown_player": "بازیکنی با نام یا شناسهٔ «{id}» نداریم.",
    "refusal.unknown_currency": "ارزی با شناسهٔ «{id}» نداریم.",
    "refusal.unknown_item": "آیتمی با شناسهٔ «{id}» نداریم.",
    "refusal.unknown_slot": "جایگاهی با شناسهٔ «{id}» نداریم.",
    "refusal.unknown_achievement": "دستاوردی با شناسهٔ «{id}» نداریم.",
    "refusal.insufficient_funds":
      "{currency} کافی نیست: این کار {needed, number} تا می‌خواهد و {missing, number} تا کم است.",
    "refusal.balance_limit": "هیچ‌کس نمی‌تواند بیش از {limit, number} {currency} داشته باشد.",
    "refusal.cooldown": "هنوز زود است. {wait} دیگر دوباره امتحان کنید.",
    "refusal.stale_turn": "بازی از آن نوبت گذشته است؛ کاری انجام نشد.",
    "refusal.not_owned": "هنوز {item} را ندارید.",
    "refusal.not_for_sale":
      "{currency, select, none {{item} فروشی نیست.} other {{item} با {currency} فروخته نمی‌شود.}}",
    "refusal.sold_out": "چیزی نمانده است.",
    "refusal.price_changed":
      "قیمت {item} اکنون {price, number} {currency} است. چیزی از شما کم نشد.",
    "refusal.charge_changed":
      "هزینهٔ این کار اکنون {price, number} {currency} است، بیشتر از آنچه دیده بودید. چیزی از شما کم نشد.",
    "refusal.newcomers_share_full":
      "جاهایی که برای بازیکنان تازه‌وارد است پر شده. بقیه برای کسانی است که یک روز از آمدنشان گذشته و بدون تجربهٔ دستاوردها به سطح {level, number} رسیده‌اند.",
    "refusal.wrong_slot": "{item} جزو {slot} نیست.",
    "refusal.not_equippable": "{slot} را نمی‌شود روی نمایه گذاشت.",
    "refusal.only_usable": "{item} مصرفی است و روی نمایه نمی‌نشیند.",
    "refusal.not_consumable": "{item} ماندگار است؛ تعداد ندارد و مصرف نمی‌شود.",
    "refusal.not_enough_items":
      "{needed, plural, =1 {{item} ندارید.} other {# × {item} لازم است و {held, plural, =0 {هیچ ندارید} other {فقط # تا دارید}}.}}",
    "refusal.unknown_rarity": "درجهٔ کمیابی‌ای با شناسهٔ «{id}» نداریم.",
    "refusal.id_taken": "شناسهٔ «{id}» مال یک دستاورد دیگر است.",
    "refusal.too_many_badges": "هر قلمرو حداکثر {limit, number} نشان دستی دارد.",
    "refusal.not_awardable": "«{id}» با بازی به دست می‌آید یا بازنشسته شده است و اهدا نمی‌شود.",
    "refusal.already_unlocked": "«{id}» از قبل صاحب دارد.",
    "refusal.archived":
      "این بایگانی شده است و دیگر برگشت نمی‌خورد. برای اصلاح موجودی، بدهید یا بگیرید.",
    "refusal.job_running":
      "کار دیگری از همین نوع هنوز در جریان است. پس از پایانش دوباره امتحان کنید.",
    "refusal.feature_off":
      "مدیران این بخش را خاموش کرده‌اند. کارهای نیمه‌تمام را هنوز می‌شود تمام کرد.",
    "refusal.unknown_feature": "بخش «{id}» در این قلمرو فعال نیست.",
    "refusal.unknown_plugin":
      "این کار بخش «{id}» را می‌خواهد که در این قلمرو فعال است اما این برنامه آن را بار نکرده است. باید در فایل محتوا زیر plugins بیاید.",
    "refusal.item_limit": "هیچ‌کس نمی‌تواند بیش از {limit, number} {item} داشته باشد.",
    "refusal.too_many_rolls":
      "این کار بیش از {limit, number} قرعه می‌خواهد. هر بار کمتر انجام دهید.",
    "refusal.unknown_loot": "جدول جایزه‌ای به نام «{id}» وجود ندارد.",
    "bundle.xp": "تجربه",
    "bundle.range": "{min, number} تا {max, number}",
    "reason.refill": "پر شدن دوباره",
    "reason.event": "هزینهٔ بازی",
    "reason.use": "از یک وسیله",
    "reason.opening": "موجودی آغازین",
    "reason.earned": "{payout}",
    "reason.achievement": "دستاورد: {achievement}",
    "refusal.item_not_held":
      "{held, plural, =0 {{player} {item} ندارد که بشود گرفت.} other {{player} از {item} فقط # تا دارد.}}",
    "reason.deletion": "حذف حساب",
  },
});
