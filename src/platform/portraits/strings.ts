import { defineStrings } from "guildhall/sdk";

export const strings = defineStrings({
  en: {
    "feature.portraits": "Your own image",
    "command.image": "See whether your own image is on your card",
    "command.image_show": "Put your own image back on your card",
    "command.image_hide": "Hide your own image; it stays stored",
    "portraits.how": "Upload one on the web app’s Profile page.",
    "portraits.shown": "Your image is on your card.",
    "portraits.hidden": "Your image is hidden. It stays stored.",
    "portraits.show": "Show",
    "portraits.hide": "Hide",
    "notice.image_removed": "Staff removed your image.",
    "refusal.image_locked":
      "An image of your own opens at level {level, number}, or at once for a premium player.",
    "refusal.no_image": "No image is stored. Upload one on the web app’s Profile page.",
    "refusal.unknown_image": "This player shows no image.",
    "refusal.invalid_image_type": "That file is not a PNG, JPEG or WebP image.",
    "refusal.invalid_image_data": "That image is damaged or cut short, and can’t be read.",
    "refusal.invalid_image_size":
      "That image is {width, number} × {height, number} pixels. The limit is {megapixels, number} megapixels, and {side, number} pixels a side.",
    "staff_log.take_down_image": "Removed {player}’s image",
  },
  fa: {
    "feature.portraits": "عکس خودتان",
    "command.image": "دیدن اینکه عکس خودتان روی کارت هست یا نه",
    "command.image_show": "برگرداندن عکس خودتان روی کارت",
    "command.image_hide": "پنهان کردن عکس خودتان؛ ذخیره می‌ماند",
    "portraits.how": "در صفحهٔ نمایهٔ برنامهٔ وب عکسی بارگذاری کنید.",
    "portraits.shown": "عکستان روی کارت است.",
    "portraits.hidden": "عکستان پنهان است و ذخیره می‌ماند.",
    "portraits.show": "نمایش",
    "portraits.hide": "پنهان کن",
    "notice.image_removed": "مدیران عکس شما را حذف کردند.",
    "refusal.image_locked":
      "عکس دلخواه در سطح {level, number} باز می‌شود، یا همین حالا با یک ردهٔ ویژه.",
    "refusal.no_image": "عکسی ذخیره نشده است. در صفحهٔ نمایهٔ برنامهٔ وب یکی بارگذاری کنید.",
    "refusal.unknown_image": "این بازیکن عکسی نشان نمی‌دهد.",
    "refusal.invalid_image_type": "این فایل عکسی از نوع PNG، JPEG یا WebP نیست.",
    "refusal.invalid_image_data": "این عکس خراب یا ناقص است و خوانده نمی‌شود.",
    "refusal.invalid_image_size":
      "این عکس {width, number} در {height, number} پیکسل است. حد مجاز {megapixels, number} مگاپیکسل و {side, number} پیکسل در هر ضلع است.",
    "staff_log.take_down_image": "تصویر {player} را برداشت",
  },
});
