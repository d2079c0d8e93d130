import { defineStrings } from "../../../engine/index.ts";

export const importStrings = defineStrings({
  en: {
    "command.admin_import": "Bring balances or levels from another bot",
    "option.admin.contents": "Balances or levels",
    "option.admin.file": "The other bot’s export, or a CSV",
    "option.admin.decimalMark": "Only if asked: the decimal mark",
    "option.admin.idColumn": "Only if asked: the column of Discord ids",
    "option.admin.amountColumn": "Only if asked: the column of balances or XP",
    "discord.import.title": "Move in from another bot",
    "discord.import.guide":
      "Use .admin import again and attach a file of up to {limit, number} MiB. You see what it would do before anything changes.\n💰 Balances: UnbelievaBoat, Red, Nadeko, MongoDB or a spreadsheet\n⭐ Levels: MEE6, Polaris, Lurkr or a spreadsheet",
    "discord.import.dry_run": "Nothing has changed yet",
    "discord.import.xp": "{amount, number} XP",
    "discord.import.would":
      "The file has {accounts, plural, one {# member} other {# members}}, with {total} in all.",
    "discord.import.quietly": "No level-up will be announced or paid.",
    "discord.import.repeated": "This file has been imported already.",
    "discord.import.rewards": "It will also unlock achievements that pay {paid}.",
    "discord.import.sample": "Some of the rows",
    "discord.import.notes": "Notes",
    "discord.import.bad": "{count, plural, one {# bad row} other {# bad rows}}",
    "discord.import.columns": "Columns read: {names}",
    "discord.import.go": "Import {count, number}",
    "discord.import.go_without_bad": "Import the {count, number} good rows",
    "discord.import.go_with_vault": "{label} and enlarge the vault",
    "discord.import.done": "Imported",
    "discord.import.did":
      "{accounts, plural, one {# member has} other {# members have}} moved in, with {total} in all.",
    "discord.import.switch_on": "Chatting earns no XP here yet. Switch that on with .activity view",
    "discord.import.undo": "Take it back",
    "discord.import.undo_past": "Take back {total} of {day}",
    "discord.import.undo_reason": "Why? For the staff log",
    "discord.import.undone":
      "The import is taken back{spent, plural, =0 {} other {, but for # that members no longer had}}.",
    "refusal.invalid_attachment": "Attach the file to the slash command.",
    "refusal.attachment_gone": "The file can no longer be fetched. Use .admin import again.",
    "refusal.attachment_too_large":
      "The file is over {limit, number} MiB. Import it in the console, with .admin console.",
  },
  fa: {
    "command.admin_import": "آوردن موجودی‌ها یا سطح‌ها از رباتی دیگر",
    "option.admin.contents": "موجودی‌ها یا سطح‌ها",
    "option.admin.file": "خروجی ربات دیگر، یا یک CSV",
    "option.admin.decimalMark": "فقط اگر پرسیده شد: نشانهٔ اعشار",
    "option.admin.idColumn": "فقط اگر پرسیده شد: ستون شناسه‌ها",
    "option.admin.amountColumn": "فقط اگر پرسیده شد: ستون موجودی یا تجربه",
    "discord.import.title": "کوچ از رباتی دیگر",
    "discord.import.guide":
      "دوباره \u2066.admin import\u2069 را بزنید و پرونده‌ای تا {limit, number} مگابایت پیوست کنید. پیش از هر تغییری نتیجه را می‌بینید.\n💰 موجودی‌ها: UnbelievaBoat، Red، Nadeko، MongoDB یا صفحه‌گسترده\n⭐ سطح‌ها: MEE6، Polaris، Lurkr یا صفحه‌گسترده",
    "discord.import.dry_run": "هنوز چیزی تغییر نکرده است",
    "discord.import.xp": "{amount, number} تجربه",
    "discord.import.would": "پرونده {accounts, number} عضو دارد، روی هم با {total}.",
    "discord.import.quietly": "هیچ سطحی اعلام نمی‌شود و پاداشی ندارد.",
    "discord.import.repeated": "این پرونده پیش‌تر وارد شده است.",
    "discord.import.rewards": "دستاوردهایی هم باز می‌شود که {paid} می‌پردازند.",
    "discord.import.sample": "چند ردیف نمونه",
    "discord.import.notes": "نکته‌ها",
    "discord.import.bad": "{count, number} ردیف نادرست",
    "discord.import.columns": "ستون‌های خوانده‌شده: {names}",
    "discord.import.go": "وارد کردن {count, number} عضو",
    "discord.import.go_without_bad": "وارد کردن {count, number} ردیف درست",
    "discord.import.go_with_vault": "{label} و بزرگ کردن خزانه",
    "discord.import.done": "وارد شد",
    "discord.import.did": "{accounts, number} عضو آمدند، روی هم با {total}.",
    "discord.import.switch_on":
      "اینجا گپ‌زدن هنوز تجربه ندارد. با \u2066.activity view\u2069 روشنش کنید",
    "discord.import.undo": "برگرداندن",
    "discord.import.undo_past": "برگرداندن {total} از {day}",
    "discord.import.undo_reason": "چرا؟ برای دفتر گردانندگان",
    "discord.import.undone":
      "آنچه وارد شده بود برگردانده شد{spent, plural, =0 {} other {، جز # که اعضا دیگر نداشتند}}.",
    "refusal.invalid_attachment": "پرونده را به فرمان اسلش پیوست کنید.",
    "refusal.attachment_gone":
      "پرونده دیگر در دسترس نیست. دوباره \u2066.admin import\u2069 را بزنید.",
    "refusal.attachment_too_large":
      "پرونده بیش از {limit, number} مگابایت است. آن را با \u2066.admin console\u2069 در کنسول وارد کنید.",
  },
});
