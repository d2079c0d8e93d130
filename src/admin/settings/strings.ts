import { defineStrings } from "guildhall/sdk";

export const strings = defineStrings({
  en: {
    "refusal.unknown_setting": "There is no setting “{key}”. The nearest is “{nearest}”.",
    "refusal.invalid_setting":
      "{key} takes {wanted, select, boolean {on or off} integer {a whole number, such as 1,000} number {a number, such as 2.5} duration {a length of time, such as 45s, 90m, 6h or 1d 12h} choice {one of {choices}} emoji {one emoji, such as 🍩, or a server’s own as <:name:id>, which Discord shows when you send it after a backslash} zone {the full name of a time zone, such as {choices}} other {one line of 1 to {limit, number} characters}}.",
    "refusal.invalid_setting_bound":
      "{key} must be {side, select, least {at least} other {at most}} {bound}.",
    "refusal.file_only_setting":
      "Only whoever runs the server can change {key}, in the content file.",
    "refusal.unsound_setting": "{key} was left as it is: {cause}.",
    "setting.realm.locale": "Language",
    "setting.realm.timeZone": "Time zone",
    "setting.currencies.*.name.en": "{currency}: name in English",
    "setting.currencies.*.name.fa": "{currency}: name in Persian",
    "setting.currencies.*.singular": "{currency}: name for one",
    "setting.currencies.*.emoji": "{currency}: emoji",
    "setting.currencies.*.start": "{currency}: opening balance",
    "setting.currencies.*.transferable": "{currency}: players can give it",
    "setting_group.realm": "General",
    "setting_group.sign_up": "Sign-up",
    "setting_group.guests": "Guests",
    "setting_group.currencies": "Currencies",
    "setting_group.features": "Features",
    "setting_group.payments": "Packs and payments",
    "staff_log.set_setting": "Set {key} to {value, select, true {on} false {off} other {{value}}}",
    "staff_log.reset_setting": "Reset {key}",
    "setting_log.set": "Set {what} to {now}",
    "setting_log.reset": "Reset {what}",
    "setting_log.was": "{done} (it was {was})",
    "setting_log.on": "on",
    "setting_log.off": "off",
  },
  fa: {
    "refusal.unknown_setting": "تنظیمی به نام «{key}» نداریم. نزدیک‌ترین «{nearest}» است.",
    "refusal.invalid_setting":
      "مقدار «{key}» باید {wanted, select, boolean {روشن یا خاموش} integer {عددی صحیح مانند ۱٬۰۰۰} number {عددی مانند ۲٫۵} duration {مدتی مانند ۴۵ ثانیه، ۶ ساعت یا ۲ روز} choice {یکی از {choices}} emoji {یک ایموجی مانند 🍩، یا ایموجی خود سرور به شکل \u2066<:name:id>\u2069} zone {نام کامل یک منطقهٔ زمانی مانند {choices}} other {یک خط با ۱ تا {limit, number} نویسه}} باشد.",
    "refusal.invalid_setting_bound":
      "مقدار «{key}» باید {side, select, least {دست‌کم} other {حداکثر}} {bound} باشد.",
    "refusal.file_only_setting":
      "«{key}» را فقط کسی که سرور را اجرا می‌کند، در فایل محتوا تغییر می‌دهد.",
    "refusal.unsound_setting": "«{key}» تغییر نکرد ({cause}).",
    "setting.realm.locale": "زبان",
    "setting.realm.timeZone": "منطقهٔ زمانی",
    "setting.currencies.*.name.en": "نام انگلیسی ({currency})",
    "setting.currencies.*.name.fa": "نام فارسی ({currency})",
    "setting.currencies.*.singular": "نام مفرد انگلیسی ({currency})",
    "setting.currencies.*.emoji": "ایموجی ({currency})",
    "setting.currencies.*.start": "موجودی آغازین ({currency})",
    "setting.currencies.*.transferable": "قابل هدیه دادن ({currency})",
    "setting_group.realm": "عمومی",
    "setting_group.sign_up": "ثبت‌نام",
    "setting_group.guests": "مهمان‌ها",
    "setting_group.currencies": "ارزها",
    "setting_group.features": "بخش‌ها",
    "setting_group.payments": "بسته‌ها و پرداخت",
    "staff_log.set_setting":
      "مقدار \u2066{key}\u2069 را «{value, select, true {روشن} false {خاموش} other {{value}}}» گذاشت",
    "staff_log.reset_setting": "مقدار \u2066{key}\u2069 را به پیش‌فرض برگرداند",
    "setting_log.set": "«{what}» را {now} گذاشت",
    "setting_log.reset": "«{what}» را به پیش‌فرض برگرداند",
    "setting_log.was": "{done} (پیش‌تر {was} بود)",
    "setting_log.on": "روشن",
    "setting_log.off": "خاموش",
  },
});
