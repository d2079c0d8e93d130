import { defineStrings } from "../../engine/index.ts";

export const strings = defineStrings({
  en: {
    "feature.discord": "Discord",
    "command.link": "Get a private link that signs you into the web app",
    "command.language": "Choose the language of the replies that only you see",
    "command.server_announce": "Post unlocks, badges and other news in this channel",
    "command.server_quiet": "Stop posting news in this server",
    "command.server_signup": "Let guests sign up in the web app, or stop them",
    "discord.more": "Run any other command, such as achievements or language",
    "discord.option.player": "Which member",
    "discord.option.page": "Which page",
    "discord.option.price": "A price, such as 500",
    "discord.option.role": "Which role",
    "discord.option.player_or_role": "A member, or a role for everyone in it",
    "discord.option.channel": "Which channel; this one if left out",
    "discord.option.reason": "Why, for the staff log",
    "discord.option.integer": "A whole number",
    "discord.option.choice": "Start typing, then pick from the list",
    "discord.option.amount": "Such as 500, 1,000, 2.5k, half or all",
    "discord.option.wager": "How much to bet: 500, 2.5k, half or all",
    "discord.ready_at": "Ready {timestamp}",
    "discord.link.title": "Your link to the web app",
    "discord.link.text":
      "It signs you in as yourself, works once, and lasts {wait}. Keep it private: whoever opens it plays as you.",
    "discord.link.loopback":
      "This address opens only on the computer that runs Guildhall. To let members in from elsewhere, the owner sets GUILDHALL_PUBLIC_URL to the web app’s public address.",
    "discord.language.chosen": "Replies that only you see are now in English.",
    "discord.announce.on": "Unlocks, badges and other news now go to this channel.",
    "discord.announce.off": "News is no longer posted in this server.",
    "discord.sign_up.on":
      "Anyone who can reach the web app can now join as a guest, and play with this server’s members.",
    "discord.sign_up.off": "Guest sign-up is off. Members sign into the web app with .link.",
    "refusal.bot_target": "Bots don’t play. Name a person.",
    "refusal.managers_only": "This needs the Manage Server permission.",
    "refusal.cannot_post":
      "The bot can’t post in that channel. Give its role View Channel, Send Messages and Embed Links there, then try again.",
    "refusal.hidden_channel":
      "The bot can’t view this channel, so it could not keep this message up to date. Nothing was done. Use another channel, or ask staff to give the bot View Channel, Read Message History and Add Reactions here.",
    "refusal.closed_dms":
      "That reply is private, and I can’t message you. Use the slash command instead.",
    "refusal.bot_fault":
      "Something went wrong on the server, and its log has the cause. Check whether it went through before you try again.",
  },
  fa: {
    "feature.discord": "دیسکورد",
    "command.link": "گرفتن پیوندی خصوصی برای ورود به برنامهٔ وب",
    "command.language": "انتخاب زبان پاسخ‌هایی که فقط خودتان می‌بینید",
    "command.server_announce": "فرستادن دستاوردها، نشان‌ها و خبرهای دیگر به این کانال",
    "command.server_quiet": "قطع فرستادن خبرها در این سرور",
    "command.server_signup": "روشن یا خاموش کردن ثبت‌نام مهمان در برنامهٔ وب",
    "discord.more": "اجرای هر فرمان دیگر، مثل دستاوردها یا زبان",
    "discord.option.player": "کدام عضو",
    "discord.option.page": "کدام صفحه",
    "discord.option.price": "قیمت، مثل ۵۰۰",
    "discord.option.role": "کدام نقش",
    "discord.option.player_or_role": "یک عضو، یا یک نقش برای همهٔ دارندگانش",
    "discord.option.channel": "کدام کانال؛ اگر خالی بماند همین کانال",
    "discord.option.reason": "دلیل، برای دفتر گردانندگان",
    "discord.option.integer": "یک عدد صحیح",
    "discord.option.choice": "بنویسید و از فهرست انتخاب کنید",
    "discord.option.amount": "مثل ۵۰۰ یا ۱٬۰۰۰ یا «نصف» یا «همه»",
    "discord.option.wager": "مقدار شرط: مثل ۵۰۰ یا «نصف» یا «همه»",
    "discord.ready_at": "نوبت بعدی: {timestamp}",
    "discord.link.title": "پیوند شما به برنامهٔ وب",
    "discord.link.text":
      "با آن به حساب خودتان وارد می‌شوید. یک بار کار می‌کند و {wait} اعتبار دارد. به کسی ندهید: هر که بازش کند به جای شما بازی می‌کند.",
    "discord.link.loopback":
      "این نشانی فقط روی رایانه‌ای باز می‌شود که گیلدهال روی آن اجراست. برای ورود اعضا از جاهای دیگر، صاحب آن باید GUILDHALL_PUBLIC_URL را برابر نشانی عمومی برنامهٔ وب بگذارد.",
    "discord.language.chosen": "پاسخ‌هایی که فقط خودتان می‌بینید از این پس فارسی است.",
    "discord.announce.on": "دستاوردها، نشان‌ها و خبرهای دیگر از این پس به این کانال می‌آید.",
    "discord.announce.off": "دیگر خبری در این سرور فرستاده نمی‌شود.",
    "discord.sign_up.on":
      "حالا هر کس به برنامهٔ وب دسترسی دارد می‌تواند مهمان شود و با اعضای این سرور بازی کند.",
    "discord.sign_up.off":
      "ثبت‌نام مهمان خاموش است. اعضا با \u2066.link\u2069 وارد برنامهٔ وب می‌شوند.",
    "refusal.bot_target": "ربات‌ها بازی نمی‌کنند. یک آدم را نام ببرید.",
    "refusal.managers_only": "این کار دسترسی Manage Server می‌خواهد.",
    "refusal.cannot_post":
      "ربات نمی‌تواند در آن کانال پیام بفرستد. آنجا به نقش ربات دسترسی‌های View Channel و Send Messages و Embed Links را بدهید و دوباره امتحان کنید.",
    "refusal.hidden_channel":
      "ربات این کانال را نمی‌بیند و نمی‌تواند این پیام را به‌روز نگه دارد. کاری انجام نشد. به کانال دیگری بروید، یا از مدیران بخواهید اینجا View Channel و Read Message History و Add Reactions را به ربات بدهند.",
    "refusal.closed_dms":
      "این پاسخ خصوصی است و نمی‌توانم به شما پیام بدهم. به‌جایش از فرمان اسلش استفاده کنید.",
    "refusal.bot_fault":
      "در سرور خطایی رخ داد و علتش در گزارش سرور آمده است. پیش از تلاش دوباره ببینید کارتان انجام شده یا نه.",
  },
});
