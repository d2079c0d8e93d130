import { defineStrings } from "../engine/index.ts";

export const strings = defineStrings({
  en: {
    "feature.chat": "Help",
    "command.help": "List the commands, or explain one",
    "chat.help.title": "Commands",
    "chat.help.text": "Type a command with its dot. Pick a topic below to see what each one does.",
    "chat.help.pick": "Pick a topic",
    "chat.previous": "Previous",
    "chat.next": "Next",
    "chat.page": "Page {page, number} of {pages, number}",
    "chat.did_you_mean": "Did you mean {options}?",
    "chat.unlocked": "{count, plural, one {Achievement unlocked} other {# achievements unlocked}}",
    "refusal.not_your_menu": "This is not your menu. Type the command to open your own.",
    "refusal.unknown_command": "There is no command “{text}”; .help lists them all.",
    "refusal.unknown_choice": "Nothing here is called “{text}”.",
    "refusal.unknown_name": "No player goes by “{text}”.",
    "refusal.invalid_ambiguous": "“{text}” fits more than one.",
    "refusal.invalid_number": "“{text}” is not a whole number.",
    "refusal.invalid_amount":
      "“{text}” is not an amount. Type one like 500, 1,000, 2.5k, half or all.",
    "refusal.invalid_usage": "Type it like this: {usage}",
  },
  fa: {
    "feature.chat": "راهنما",
    "command.help": "فهرست فرمان‌ها، یا توضیح یکی از آن‌ها",
    "chat.help.title": "فرمان‌ها",
    "chat.help.text": "هر فرمان را با نقطه‌اش بنویسید. برای توضیح بیشتر یک موضوع انتخاب کنید.",
    "chat.help.pick": "انتخاب موضوع",
    "chat.previous": "قبلی",
    "chat.next": "بعدی",
    "chat.page": "صفحهٔ {page, number} از {pages, number}",
    "chat.did_you_mean": "منظورتان {options} بود؟",
    "chat.unlocked": "{count, plural, one {یک دستاورد باز شد} other {# دستاورد باز شد}}",
    "refusal.not_your_menu": "این منو مال شما نیست. فرمان را بنویسید تا منوی خودتان باز شود.",
    "refusal.unknown_command":
      "فرمانی به نام «{text}» نداریم؛ \u2066.help\u2069 همه را نشان می‌دهد.",
    "refusal.unknown_choice": "اینجا چیزی به نام «{text}» نداریم.",
    "refusal.unknown_name": "بازیکنی به نام «{text}» نداریم.",
    "refusal.invalid_ambiguous": "«{text}» به بیش از یک مورد می‌خورد.",
    "refusal.invalid_number": "«{text}» عدد صحیح نیست.",
    "refusal.invalid_amount":
      "«{text}» مقدار درستی نیست. چیزی مثل ۵۰۰ یا ۱٬۰۰۰ یا «نصف» یا «همه» بنویسید.",
    "refusal.invalid_usage": "این‌طور بنویسید: \u2066{usage}\u2069",
  },
});
