import { defineStrings } from "guildhall/sdk";

/** Ledger reasons, refusals and notices, which every surface shows. */
export const strings = defineStrings({
  en: {
    "reason.guild_founding": "Founded a guild",
    "reason.guild_deposit": "Guild deposit",
    "reason.guild_raid": "Started a raid",
    "reason.guild_raid_share": "Share of a guild raid",
    "reason.guild_dissolved": "Guild dissolved",
    "refusal.unknown_guild": "There is no guild “{id}”. It may have been dissolved.",
    "refusal.unknown_guild_name": "No guild is called “{text}”.",
    "refusal.unknown_raid_boss": "There is no boss “{id}”.",
    "refusal.invalid_namesakes":
      "Several players have that name. Use the friend code of the one you mean. It is on their Friends page.",
    "refusal.not_in_guild": "You are not in a guild. Join one, or found your own.",
    "refusal.not_guild_leader": "Only the guild’s leader can do this.",
    "refusal.already_in_guild":
      "{who, select, you {You are in a guild already. Leave it first.} other {That player is in a guild already.}}",
    "refusal.guild_name_taken": "There is already a guild called “{name}”.",
    "refusal.guild_full": "All {places, number} places in that guild are taken.",
    "refusal.guild_answer_pending":
      "{queue, select, invited {That player is invited already.} other {You have asked already. The leader has not answered yet.}}",
    "refusal.no_guild_proposal": "There is no such invitation or request.",
    "refusal.not_a_guild_member": "That player is not in your guild.",
    "refusal.guild_leader_is_you": "That is you. Choose another member.",
    "refusal.last_guild_member":
      "You are the last member. Leaving ends the guild, and its banners and {bank, number} coins are lost. To do that, use .guild disband.",
    "refusal.guild_not_empty": "Only its last member can disband a guild.",
    "refusal.nothing_to_deposit": "That comes to no coins at all.",
    "refusal.guild_bank_short":
      "This raid costs {cost, number} coins, and the guild’s bank lacks {missing, number}. Any member can deposit.",
    "refusal.guild_raid_running": "The raid on {raidBoss} is still running.",
    "refusal.no_guild_raid": "No raid is running. The leader can start one.",
    "guild.news.invited": "“{name}” invites you to join.",
    "guild.news.asked": "{player} asks to join your guild.",
    "guild.news.joined": "{player} has joined your guild.",
    "guild.news.admitted": "Welcome to “{name}”!",
    "guild.news.removed": "You were removed from “{name}”.",
    "guild.news.promoted": "You now lead “{name}”.",
    "guild.news.raid_started": "To arms! Your guild raids {raidBoss}.",
    "guild.news.raid_won":
      "{raidBoss} has fallen!{amount, plural, =0 {} other { Your share is # coins.}}",
    "guild.news.raid_lost": "Time is up, and {raidBoss} got away.",
    "guild.news.dissolved": "Staff have dissolved “{name}”.",
    "staff_log.rename_guild": "Renamed the guild “{was}” to “{name}”",
    "staff_log.dissolve_guild": "Dissolved the guild “{name}”",
  },
  fa: {
    "reason.guild_founding": "بنیان‌گذاری انجمن",
    "reason.guild_deposit": "واریز به صندوق انجمن",
    "reason.guild_raid": "آغاز یورش",
    "reason.guild_raid_share": "سهم از یورش انجمن",
    "reason.guild_dissolved": "انحلال انجمن",
    "refusal.unknown_guild": "انجمنی با شناسهٔ «{id}» نداریم. شاید منحل شده باشد.",
    "refusal.unknown_guild_name": "انجمنی به نام «{text}» نداریم.",
    "refusal.unknown_raid_boss": "غولی با شناسهٔ «{id}» نداریم.",
    "refusal.invalid_namesakes":
      "چند بازیکن همین نام را دارند. کد دوستی او را بنویسید. این کد در صفحهٔ «دوستان» اوست.",
    "refusal.not_in_guild": "عضو هیچ انجمنی نیستید. به یکی بپیوندید یا خودتان یکی بسازید.",
    "refusal.not_guild_leader": "این کار فقط از رهبر انجمن برمی‌آید.",
    "refusal.already_in_guild":
      "{who, select, you {شما عضو یک انجمن هستید. اول از آن بیرون بیایید.} other {آن بازیکن عضو یک انجمن است.}}",
    "refusal.guild_name_taken": "انجمنی به نام «{name}» از قبل هست.",
    "refusal.guild_full": "هر {places, number} جای آن انجمن پر است.",
    "refusal.guild_answer_pending":
      "{queue, select, invited {آن بازیکن از قبل دعوت شده است.} other {پیش‌تر درخواست داده‌اید و رهبر هنوز پاسخ نداده است.}}",
    "refusal.no_guild_proposal": "چنین دعوت یا درخواستی در کار نیست.",
    "refusal.not_a_guild_member": "آن بازیکن عضو انجمن شما نیست.",
    "refusal.guild_leader_is_you": "این خود شمایید. عضو دیگری را انتخاب کنید.",
    "refusal.last_guild_member":
      "شما آخرین عضو هستید. با رفتنتان انجمن منحل می‌شود و درفش‌ها و {bank, number} سکه‌اش از بین می‌رود. برای این کار \u2066.guild disband\u2069 را بنویسید.",
    "refusal.guild_not_empty": "فقط آخرین عضو می‌تواند انجمن را منحل کند.",
    "refusal.nothing_to_deposit": "این حتی یک سکه هم نمی‌شود.",
    "refusal.guild_bank_short":
      "این یورش {cost, number} سکه می‌خواهد و صندوق انجمن {missing, number} تا کم دارد. هر عضوی می‌تواند واریز کند.",
    "refusal.guild_raid_running": "یورش به {raidBoss} هنوز ادامه دارد.",
    "refusal.no_guild_raid": "یورشی در جریان نیست. رهبر می‌تواند یکی را آغاز کند.",
    "guild.news.invited": "«{name}» شما را به عضویت دعوت کرده است.",
    "guild.news.asked": "{player} می‌خواهد به انجمن شما بپیوندد.",
    "guild.news.joined": "{player} به انجمن شما پیوست.",
    "guild.news.admitted": "به «{name}» خوش آمدید!",
    "guild.news.removed": "از «{name}» کنار گذاشته شدید.",
    "guild.news.promoted": "اکنون رهبر «{name}» هستید.",
    "guild.news.raid_started": "به پا خیزید! انجمن به {raidBoss} یورش برده است.",
    "guild.news.raid_won":
      "{raidBoss} از پا درآمد!{amount, plural, =0 {} other { سهم شما # سکه است.}}",
    "guild.news.raid_lost": "وقت تمام شد و {raidBoss} گریخت.",
    "guild.news.dissolved": "گردانندگان «{name}» را منحل کردند.",
    "staff_log.rename_guild": "نام انجمن «\u2068{was}\u2069» را به «\u2068{name}\u2069» تغییر داد",
    "staff_log.dissolve_guild": "انجمن «\u2068{name}\u2069» را منحل کرد",
  },
});
