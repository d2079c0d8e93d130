import { defineStrings } from "../../../engine/index.ts";

export const staffStrings = defineStrings({
  en: {
    "command.server_setup": "Choose this server’s channels and staff",
    "discord.setup.text":
      "Pick where news goes and where games may be played. Picking a game channel again takes it off the list.",
    "discord.setup.news": "Post news in…",
    "discord.setup.games": "Allow games in…",
    "discord.setup.here": "Post news here",
    "discord.setup.anywhere": "Games everywhere",
    "discord.setup.trust": "Let managers be staff",
    "discord.setup.untrusted": "Only you, as the bot’s owner",
    "command.server_trust": "For the bot’s owner: make this server’s managers staff of its realm",
    "command.admin_channels": "See or change where news goes and where games are allowed",
    "command.admin_staff-role": "Choose the role that counts as staff; with no role, none does",
    "command.admin_console": "Get a private link to this realm’s web console",
    "discord.trust.on":
      "This server’s managers and its staff role are now staff of the realm {realm}.",
    "discord.trust.off": "This server’s managers are no longer staff of the realm {realm}.",
    "discord.choices.title": "This server",
    "discord.choices.announcements": "Announcements",
    "discord.choices.nowhere": "Nowhere",
    "discord.choices.games": "Games",
    "discord.choices.everywhere": "In every channel",
    "discord.choices.staff": "Staff",
    "discord.choices.managers": "Those with Manage Server",
    "discord.choices.managers_and": "Those with Manage Server, and the role {name}",
    "discord.console.title": "Your link to the console",
    "discord.console.text": "The console stays open to you for {wait}, while you are staff here.",
    "staff_log.set_announcement_channel":
      "{channel, select, null {Turned announcements off} other {Sent announcements to #{name}}} in Discord server {server}",
    "staff_log.set_game_channels":
      "Allowed games {count, plural, =0 {everywhere} other {only in {name}}} in Discord server {server}",
    "staff_log.set_discord_staff_role":
      "{role, select, null {Took away the staff role} other {Made {name} the staff role}} of Discord server {server}",
    "staff_log.trust_discord_server":
      "{trusted, select, true {Trusted} other {Stopped trusting}} the managers of Discord server {server}",
    "staff_log.open_console_from_discord": "Opened the console as staff of Discord server {server}",
    "refusal.server_staff_only": "This needs Manage Server, or the role that counts as staff.",
    "refusal.untrusted_server":
      "This server plays in a realm that is not its own, so managing it does not make you staff there. The bot’s owner can change that by typing /server trust here.",
    "refusal.operators_only": "Only the owner of the bot’s application can do this.",
    "refusal.wrong_channel": "Games are not allowed in this channel. Play here instead:",
    "refusal.needs_members_intent":
      "Listing everyone in a role needs the Server Members intent. The bot’s owner turns it on in Discord’s Developer Portal, under Bot. Everything else works without it.",
    "refusal.no_bot": "No Discord bot runs here. Set DISCORD_TOKEN, and restart Guildhall.",
    "refusal.discord_unreachable":
      "Discord did not answer, and nothing was changed. Try again soon.",
    "refusal.unknown_server": "No Discord server with the id {id} plays in this realm.",
    "refusal.unknown_channel": "That is not a channel of this server in which members can write.",
    "refusal.invalid_mention": "“{text}” is not a mention or an id.",
    "refusal.not_from_discord":
      "This needs a Discord account. Sign in with the link that /link gives.",
    "refusal.not_in_server": "You are not a member of that Discord server.",
    "refusal.everyone_as_staff": "That would make every member staff. Choose another role.",
    "refusal.reward_as_staff_role": "One role cannot both count as staff and be a reward.",
  },
  fa: {
    "command.server_setup": "انتخاب کانال‌ها و گردانندگان این سرور",
    "discord.setup.text":
      "انتخاب کنید خبرها کجا بیاید و کجا بشود بازی کرد. انتخاب دوبارهٔ یک کانال بازی آن را از فهرست برمی‌دارد.",
    "discord.setup.news": "خبرها بیاید در…",
    "discord.setup.games": "بازی آزاد باشد در…",
    "discord.setup.here": "خبرها همین‌جا بیاید",
    "discord.setup.anywhere": "بازی در همه‌جا",
    "discord.setup.trust": "مدیران هم گرداننده باشند",
    "discord.setup.untrusted": "فقط شما، که صاحب ربات هستید",
    "command.server_trust": "برای صاحب ربات: مدیران این سرور گردانندهٔ قلمرویش باشند یا نه",
    "command.admin_channels": "دیدن یا تغییر کانال خبرها و کانال‌های بازی",
    "command.admin_staff-role": "انتخاب نقش گردانندگان؛ بدون نقش یعنی هیچ‌کدام",
    "command.admin_console": "گرفتن پیوندی خصوصی به میز گردانندگان این قلمرو",
    "discord.trust.on": "مدیران این سرور و نقش گردانندگانش حالا گردانندهٔ قلمرو {realm} هستند.",
    "discord.trust.off": "مدیران این سرور دیگر گردانندهٔ قلمرو {realm} نیستند.",
    "discord.choices.title": "این سرور",
    "discord.choices.announcements": "خبرها",
    "discord.choices.nowhere": "هیچ‌جا",
    "discord.choices.games": "بازی‌ها",
    "discord.choices.everywhere": "در همهٔ کانال‌ها",
    "discord.choices.staff": "گردانندگان",
    "discord.choices.managers": "دارندگان دسترسی Manage Server",
    "discord.choices.managers_and": "دارندگان دسترسی Manage Server و نقش {name}",
    "discord.console.title": "پیوند شما به میز گردانندگان",
    "discord.console.text": "تا وقتی اینجا گرداننده‌اید، میز {wait} به رویتان باز می‌ماند.",
    "staff_log.set_announcement_channel":
      "در سرور دیسکورد {server} {channel, select, null {خبرها را خاموش کرد} other {خبرها را به کانال {name} فرستاد}}",
    "staff_log.set_game_channels":
      "در سرور دیسکورد {server} بازی را {count, plural, =0 {همه‌جا} other {فقط در {name}}} آزاد کرد",
    "staff_log.set_discord_staff_role":
      "در سرور دیسکورد {server} {role, select, null {نقش گردانندگان را برداشت} other {نقش {name} را نقش گردانندگان کرد}}",
    "staff_log.trust_discord_server":
      "مدیران سرور دیسکورد {server} را {trusted, select, true {گرداننده کرد} other {از گردانندگی برداشت}}",
    "staff_log.open_console_from_discord": "به‌عنوان گردانندهٔ سرور دیسکورد {server} میز را باز کرد",
    "refusal.server_staff_only": "این کار دسترسی Manage Server یا نقش گردانندگان را می‌خواهد.",
    "refusal.untrusted_server":
      "این سرور در قلمروی بازی می‌کند که مال خودش نیست، پس مدیر بودن در آن شما را گردانندهٔ قلمرو نمی‌کند. صاحب ربات می‌تواند همین‌جا با \u2066/server trust\u2069 این را تغییر دهد.",
    "refusal.operators_only": "این کار فقط از صاحب برنامهٔ ربات برمی‌آید.",
    "refusal.wrong_channel": "بازی در این کانال آزاد نیست. اینجا بازی کنید:",
    "refusal.needs_members_intent":
      "فهرست کردن دارندگان یک نقش Server Members Intent می‌خواهد. صاحب ربات آن را در Developer Portal دیسکورد، بخش Bot، روشن می‌کند. بقیهٔ کارها بدون آن انجام می‌شود.",
    "refusal.no_bot":
      "اینجا ربات دیسکوردی اجرا نمی‌شود. DISCORD_TOKEN را بگذارید و گیلدهال را دوباره اجرا کنید.",
    "refusal.discord_unreachable":
      "دیسکورد پاسخ نداد و چیزی تغییر نکرد. کمی بعد دوباره امتحان کنید.",
    "refusal.unknown_server": "هیچ سرور دیسکوردی با شناسهٔ {id} در این قلمرو بازی نمی‌کند.",
    "refusal.unknown_channel": "این از کانال‌های این سرور که اعضا در آن می‌نویسند نیست.",
    "refusal.invalid_mention": "«{text}» نه اشاره است و نه شناسه.",
    "refusal.not_from_discord":
      "این کار حساب دیسکورد می‌خواهد. با پیوندی که \u2066/link\u2069 می‌دهد وارد شوید.",
    "refusal.not_in_server": "شما عضو آن سرور دیسکورد نیستید.",
    "refusal.everyone_as_staff": "با این نقش همهٔ اعضا گرداننده می‌شوند. نقش دیگری انتخاب کنید.",
    "refusal.reward_as_staff_role": "یک نقش نمی‌تواند هم نقش گردانندگان باشد و هم جایزه.",
  },
});
