import { defineStrings } from "../../engine/index.ts";

export const strings = defineStrings({
  en: {
    "guest.name": "Guest {number, number, ::group-off}",
    "refusal.invalid_json": "The body is not valid JSON: {cause}.",
    "refusal.invalid_body": "The body must be a JSON object.",
    "refusal.invalid_nesting": "The body is nested more than {limit, number} deep.",
    "refusal.invalid_request": "The request is malformed: {cause}.",
    "refusal.invalid_idempotency_key": "An Idempotency-Key is 1 to 255 printable ASCII characters.",
    "refusal.invalid_me": "An API key is no player: put a player’s id in place of “me”.",
    "refusal.unknown_route": "Nothing is at {route}. /reference lists the routes.",
    "refusal.origin_not_allowed":
      "Pages of {origin} may not use this server. Its owner can add them to GUILDHALL_CORS_ORIGINS.",
    "refusal.body_too_large": "The body is larger than {limit, number} KiB.",
    "refusal.headers_too_large": "The request’s address and headers are too large.",
    "refusal.unsupported_media_type": "Send the body with Content-Type: application/json.",
    "refusal.rate_limited": "Too many requests. Try again in {wait}.",
    "refusal.too_much_at_once":
      "You have too many uploads or connections open at once. Close one, or let it finish.",
    "refusal.damaged": "The database is corrupt. The server’s log says how to restore it.",
    "refusal.unavailable":
      "The database did not answer. Send the request again under the same Idempotency-Key.",
    "refusal.internal": "Something went wrong on the server. Its log has the cause.",
    "refusal.sign_up_closed":
      "Guest sign-up is off here. Type /link in this community’s Discord server to sign in, or ask its owner to turn sign-up on.",
    "refusal.link_expired":
      "This link was used or has expired. Get a new one where you got it; in Discord, type /link.",
    "refusal.username_taken": "That username is taken.",
    "refusal.wrong_credentials": "That username and password don’t match.",
    "refusal.wrong_recovery_code": "That username and recovery code don’t match.",
    "refusal.wrong_password": "Your current password is needed, and that is not it.",
    "refusal.unknown_key": "This realm has no key “{id}”.",
    "refusal.key_shown":
      "The key “{id}” was made already, and is shown only once. If you missed it, revoke it and make another.",
    "staff_log.log_new_key": "Made the API key “{name}” ({key})",
    "staff_log.log_revoked_key": "Revoked the API key “{name}” ({key})",
  },
  fa: {
    "guest.name": "مهمان {number, number, ::group-off}",
    "refusal.invalid_json": "بدنهٔ درخواست JSON معتبر نیست ({cause}).",
    "refusal.invalid_body": "بدنهٔ درخواست باید یک شیء JSON باشد.",
    "refusal.invalid_nesting": "بدنهٔ درخواست بیش از {limit, number} لایه تودرتوست.",
    "refusal.invalid_request": "درخواست درست ساخته نشده است ({cause}).",
    "refusal.invalid_idempotency_key": "کلید یکتایی باید ۱ تا ۲۵۵ نویسهٔ چاپی اَسکی باشد.",
    "refusal.invalid_me": "کلید API بازیکن نیست: به‌جای «me» شناسهٔ یک بازیکن را بگذارید.",
    "refusal.unknown_route": "در نشانی {route} چیزی نیست.",
    "refusal.origin_not_allowed":
      "صفحه‌های {origin} اجازهٔ استفاده از این سرور را ندارند. صاحب سرور می‌تواند آن را به GUILDHALL_CORS_ORIGINS بیفزاید.",
    "refusal.body_too_large": "بدنهٔ درخواست از {limit, number} کیلوبایت بزرگ‌تر است.",
    "refusal.headers_too_large": "نشانی و سرآیندهای درخواست بیش از حد بزرگ‌اند.",
    "refusal.unsupported_media_type": "بدنه را با نوع application/json بفرستید.",
    "refusal.rate_limited": "درخواست‌ها زیاد شد. {wait} دیگر دوباره امتحان کنید.",
    "refusal.too_much_at_once":
      "هم‌زمان بارگذاری‌ها یا اتصال‌های زیادی باز دارید. یکی را ببندید یا بگذارید تمام شود.",
    "refusal.damaged": "پایگاه داده خراب شده است. راه بازیابی در گزارش سرور آمده است.",
    "refusal.unavailable": "پایگاه داده پاسخ نداد. کمی بعد دوباره امتحان کنید.",
    "refusal.internal": "در سرور خطایی رخ داد. علتش در گزارش سرور آمده است.",
    "refusal.sign_up_closed":
      "ثبت‌نام مهمان اینجا خاموش است. برای ورود در سرور دیسکورد این جمع \u2066/link\u2069 را بنویسید، یا از صاحبش بخواهید ثبت‌نام را روشن کند.",
    "refusal.link_expired":
      "این پیوند مصرف یا منقضی شده است. از همان‌جا پیوند تازه بگیرید؛ در دیسکورد \u2066/link\u2069 را بنویسید.",
    "refusal.username_taken": "این نام کاربری را کس دیگری گرفته است.",
    "refusal.wrong_credentials": "نام کاربری و گذرواژه با هم نمی‌خوانند.",
    "refusal.wrong_recovery_code": "نام کاربری و کد بازیابی با هم نمی‌خوانند.",
    "refusal.wrong_password": "گذرواژهٔ فعلی‌تان لازم است و این، آن نیست.",
    "refusal.unknown_key": "این قلمرو کلیدی با شناسهٔ «{id}» ندارد.",
    "refusal.key_shown":
      "کلید «{id}» پیش‌تر ساخته شده و فقط یک بار نشان داده می‌شود. اگر آن را ندیدید، باطلش کنید و کلید دیگری بسازید.",
    "staff_log.log_new_key": "کلید «\u2068{name}\u2069» ({key}) را ساخت",
    "staff_log.log_revoked_key": "کلید «\u2068{name}\u2069» ({key}) را باطل کرد",
  },
});
