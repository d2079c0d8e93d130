import { defineStrings } from "guildhall/sdk";

export const strings = defineStrings({
  en: {
    "feature.setup": "Set-up",
    "command.setup": "Set up this community: its currency, games, channels and rewards",
    "setup.intro": "Each choice takes effect at once, and you can come back and change it.",
    "setup.recommended": "Use the recommended set-up",
    "setup.recommended.text":
      "The recommended set-up has one currency, a short list of commands, and rewards for activity.",
    "setup.currency": "Currency",
    "setup.currency.text":
      "With one currency, the daily, activity, the shop, the casino and the leaderboard all use the one below. Members can give it to each other, and nobody can buy it. The other games keep tokens of their own. Other balances are not converted: they are kept, in case you switch back.",
    "setup.games": "Games",
    "setup.games.text":
      "A game that is off takes its commands, shelves, quests and achievements with it. Nobody loses what they have.",
    "setup.channels": "Channels",
    "setup.channels.text": "Where news goes, where games are played, and who is staff.",
    "setup.activity": "Activity",
    "setup.activity.text":
      "Members gain levels by chatting and talking, and can be paid for it too. No message’s text is read.",
    "setup.import": "Import",
    "setup.import.text": "Bring balances and levels from the bots that you use now.",
    "setup.import.how": "How",
    "setup.import.here": "Attach the file to .admin import. You see a preview first.",
    "setup.import.console": "For a large file, open .admin console and go to Import & export.",
    "setup.import.web": "Open the staff console, and go to Import & export.",
    "setup.then": "Then",
    "setup.then.activity": "⭐ Set multipliers, salaries and level-up messages: .activity view",
    "setup.then.roles": "🎖️ Give a role at a level: .level-roles add",
    "setup.then.shop": "🛍️ Sell a role or a prize: .shop-admin sell-role, .shop-admin sell-prize",
    "setup.then.giveaway": "🎉 Run a giveaway: .giveaway-admin start",
    "setup.then.lottery": "🎟️ Run a lottery: .lottery-admin start",
    "setup.then.text": "Tell your members to type .help. Every other choice is in .admin setting.",
    "setup.label.name": "Name",
    "setup.label.singular": "Name for one",
    "setup.label.emoji": "Emoji",
    "setup.label.features.cookies": "Bakery, stealing and heists",
    "setup.label.one_currency.daily": "Daily reward",
    "setup.label.activity.levelUp.announce": "Level-up messages",
    "setup.choice":
      "{text, select, here {Where it was earned} channel {In the channel chosen with .activity level-up} off {Off} other {{text}}}",
    "setup.emoji_hint": "💎, or your server’s own as <:name:id>",
    "setup.on": "✅ On",
    "setup.off": "⬜ Off",
    "setup.overview": "Overview",
    "setup.finish": "Finish",
    "setup.step": "Step {step, number} of {steps, number}",
  },
  fa: {
    "feature.setup": "راه‌اندازی",
    "command.setup": "راه‌اندازی این جمع: ارز، بازی‌ها، کانال‌ها و پاداش‌ها",
    "setup.intro": "هر انتخاب بی‌درنگ اعمال می‌شود و بعداً هم می‌توانید عوضش کنید.",
    "setup.recommended": "راه‌اندازی پیشنهادی",
    "setup.recommended.text":
      "راه‌اندازی پیشنهادی یک ارز، فهرست کوتاه فرمان‌ها و پاداش فعالیت دارد.",
    "setup.currency": "ارز",
    "setup.currency.text":
      "با یک ارز، پاداش روزانه، فعالیت، فروشگاه، نعلبکی و رده‌بندی همه با ارز زیر کار می‌کنند. اعضا می‌توانند آن را به هم بدهند و کسی نمی‌تواند آن را بخرد. بازی‌های دیگر ژتون خودشان را دارند. موجودی‌های دیگر تبدیل نمی‌شوند و برای وقتی که برگردید می‌مانند.",
    "setup.games": "بازی‌ها",
    "setup.games.text":
      "با خاموش شدن هر بازی، فرمان‌ها، قفسه‌ها، مأموریت‌ها و دستاوردهایش هم می‌رود. کسی چیزی را از دست نمی‌دهد.",
    "setup.channels": "کانال‌ها",
    "setup.channels.text": "خبرها کجا بیاید، کجا بازی شود و چه کسی گرداننده باشد.",
    "setup.activity": "فعالیت",
    "setup.activity.text":
      "اعضا با گپ و گفت‌وگوی صوتی سطح می‌گیرند و می‌توانند پول هم بگیرند. متن هیچ پیامی خوانده نمی‌شود.",
    "setup.import": "وارد کردن",
    "setup.import.text": "موجودی‌ها و سطح‌ها را از ربات‌هایی که الان دارید بیاورید.",
    "setup.import.how": "چطور",
    "setup.import.here":
      "فایل را به \u2066.admin import\u2069 پیوست کنید. اول پیش‌نمایش را می‌بینید.",
    "setup.import.console":
      "برای فایل بزرگ، \u2066.admin console\u2069 را باز کنید و به «انتقال داده» بروید.",
    "setup.import.web": "کنسول گردانندگان را باز کنید و به «انتقال داده» بروید.",
    "setup.then": "بعد",
    "setup.then.activity": "⭐ ضریب‌ها، حقوق‌ها و پیام سطح تازه: \u2066.activity view\u2069",
    "setup.then.roles": "🎖️ دادن نقش در یک سطح: \u2066.level-roles add\u2069",
    "setup.then.shop":
      "🛍️ فروش نقش یا جایزه: \u2066.shop-admin sell-role\u2069، \u2066.shop-admin sell-prize\u2069",
    "setup.then.giveaway": "🎉 قرعه‌کشی: \u2066.giveaway-admin start\u2069",
    "setup.then.lottery": "🎟️ بخت‌آزمایی: \u2066.lottery-admin start\u2069",
    "setup.then.text":
      "به اعضا بگویید \u2066.help\u2069 را بنویسند. بقیهٔ انتخاب‌ها در \u2066.admin setting\u2069 است.",
    "setup.label.name": "نام",
    "setup.label.singular": "نام مفرد انگلیسی",
    "setup.label.emoji": "ایموجی",
    "setup.label.features.cookies": "نانوایی، دزدی و سرقت",
    "setup.label.one_currency.daily": "پاداش روزانه",
    "setup.label.activity.levelUp.announce": "پیام سطح تازه",
    "setup.choice":
      "{text, select, here {همان‌جا} channel {در کانالی که با \u2066.activity level-up\u2069 انتخاب می‌کنید} off {خاموش} other {{text}}}",
    "setup.emoji_hint": "💎، یا ایموجی سرور به شکل <:name:id>",
    "setup.on": "✅ روشن",
    "setup.off": "⬜ خاموش",
    "setup.overview": "نمای کلی",
    "setup.finish": "پایان",
    "setup.step": "گام {step, number} از {steps, number}",
  },
});
