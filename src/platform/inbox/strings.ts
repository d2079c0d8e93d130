import { defineStrings } from "guildhall/sdk";

export const strings = defineStrings({
  en: {
    "feature.inbox": "Inbox",
    "command.inbox": "Read your mail, and what you missed while away",
    "command.inbox_claim": "Collect the gifts in your inbox",
    "reason.mail": "Gift from the staff",
    "reason.inbox": "From the inbox",
    "inbox.empty": "Your inbox is empty.",
    "inbox.from_staff": "From the staff",
    "inbox.from_game": "News",
    "inbox.left": "Expires in {wait}",
    "inbox.gone": "No longer in the game, and so not paid: {parts}",
    "inbox.claim": "{count, plural, one {Claim the gift} other {Claim # gifts}}",
    "inbox.claimed": "Claimed",
    "inbox.nothing_new": "Nothing that you don’t have already",
    "inbox.pass_ended": "“{pass}” has ended. Here is what you had not claimed.",
    "inbox.unworded": "A message from the game.",
    "refusal.already_claimed.message": "You have claimed this gift already.",
    "refusal.already_owned.gift":
      "You can hold only one {item}. Sell yours, and then claim this one.",
    "refusal.unknown_message": "There is no message “{id}”. It may have expired or been withdrawn.",
    "refusal.no_gift_waiting": "No gift is waiting in your inbox.",
    "refusal.inbox_full":
      "{player} has {limit, number} gifts unclaimed, and no room for more. Nothing was sent.",
    "refusal.too_much_mail":
      "{limit, number} mails to everyone are open. Withdraw one, or wait until one expires.",
    "refusal.invalid_mail_end": "A mail must expire in the future, and within a year.",
    "staff_log.send_mail":
      "Sent mail {mail} to {count, plural, =0 {everyone} one {one player} other {# players}}",
    "staff_log.withdraw_mail": "Withdrew mail {mail}",
  },
  fa: {
    "feature.inbox": "صندوق پیام",
    "command.inbox": "خواندن نامه‌ها و آنچه در نبودتان گذشت",
    "command.inbox_claim": "گرفتن هدیه‌های صندوق پیام",
    "reason.mail": "هدیهٔ گردانندگان",
    "reason.inbox": "از صندوق پیام",
    "inbox.empty": "صندوق پیامتان خالی است.",
    "inbox.from_staff": "از گردانندگان",
    "inbox.from_game": "خبر",
    "inbox.left": "{wait} تا پایان مهلت",
    "inbox.gone": "این‌ها دیگر در بازی نیستند و پرداخت نمی‌شوند: {parts}",
    "inbox.claim": "{count, plural, one {گرفتن هدیه} other {گرفتن # هدیه}}",
    "inbox.claimed": "دریافت شد",
    "inbox.nothing_new": "همه را از پیش داشتید",
    "inbox.pass_ended": "«{pass}» به پایان رسید. این‌ها را نگرفته بودید.",
    "inbox.unworded": "پیامی از بازی.",
    "refusal.already_claimed.message": "این هدیه را پیش‌تر گرفته‌اید.",
    "refusal.already_owned.gift":
      "از {item} فقط یکی می‌توانید داشته باشید. مال خودتان را بفروشید و بعد این را بگیرید.",
    "refusal.unknown_message": "پیام «{id}» را نداریم. شاید مهلتش گذشته یا پس گرفته شده است.",
    "refusal.no_gift_waiting": "هدیه‌ای در صندوق پیامتان نیست.",
    "refusal.inbox_full":
      "{player} {limit, number} هدیهٔ دریافت‌نشده دارد و جای بیشتری ندارد. چیزی فرستاده نشد.",
    "refusal.too_much_mail":
      "{limit, number} نامهٔ همگانی باز است. یکی را پس بگیرید یا تا پایان مهلت یکی صبر کنید.",
    "refusal.invalid_mail_end": "پایان مهلت نامه باید در آینده و حداکثر یک سال دیگر باشد.",
    "staff_log.send_mail": "نامهٔ {mail} را برای {count, plural, =0 {همه} other {# بازیکن}} فرستاد",
    "staff_log.withdraw_mail": "نامهٔ {mail} را پس گرفت",
  },
});
