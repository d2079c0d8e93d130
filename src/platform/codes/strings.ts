import { defineStrings } from "guildhall/sdk";

export const strings = defineStrings({
  en: {
    "feature.codes": "Codes",
    "command.redeem": "Redeem a gift code",
    "option.redeem.code": "The code. Case, spaces and dashes don’t matter",
    "reason.code": "Gift code",
    "codes.redeemed": "Code redeemed",
    "refusal.unknown_code": "There is no such code.",
    "refusal.code_expired": "This code has expired.",
    "refusal.code_outdated":
      "This code gives “{id}”, which is no longer in the game. Please tell the staff.",
    "refusal.already_claimed.code": "You have redeemed this code already.",
    "refusal.sold_out.code": "This code has been used up.",
    "refusal.rate_limited.code": "Too many wrong codes were tried. Try again in {wait}.",
    "refusal.code_taken": "A code that reads the same was made before. Choose another.",
    "refusal.invalid_code_end": "A code must expire in the future.",
    "staff_log.create_code": "Made code number {number}",
    "staff_log.end_code": "Ended code number {number}",
  },
  fa: {
    "feature.codes": "کدهای هدیه",
    "command.redeem": "وارد کردن کد هدیه",
    "option.redeem.code": "کد. بزرگی و کوچکی حروف، فاصله و خط تیره مهم نیست",
    "reason.code": "کد هدیه",
    "codes.redeemed": "کد پذیرفته شد",
    "refusal.unknown_code": "چنین کدی نداریم.",
    "refusal.code_expired": "مهلت این کد گذشته است.",
    "refusal.code_outdated":
      "هدیهٔ این کد «{id}» است که دیگر در بازی نیست. لطفاً به گردانندگان خبر دهید.",
    "refusal.already_claimed.code": "این کد را پیش‌تر وارد کرده‌اید.",
    "refusal.sold_out.code": "ظرفیت این کد تمام شده است.",
    "refusal.rate_limited.code": "کدهای نادرست زیاد شد. {wait} دیگر دوباره امتحان کنید.",
    "refusal.code_taken": "کدی مانند این پیش‌تر ساخته شده است. کد دیگری انتخاب کنید.",
    "refusal.invalid_code_end": "پایان مهلت کد باید در آینده باشد.",
    "staff_log.create_code": "کد شمارهٔ {number} را ساخت",
    "staff_log.end_code": "به کد شمارهٔ {number} پایان داد",
  },
});
