import { defineStrings } from "../../../engine/index.ts";

const byCause = (words: Record<string, string>): string =>
  `{cause, select, ${Object.entries(words)
    .map(([cause, text]) => `${cause} {${text}}`)
    .join(" ")}}`;

const CAUSE_EN = byCause({
  built_in: "That role is @everyone or belongs to an integration, so nobody can hand it out.",
  dangerous:
    "That role carries power over the server or its members, such as Manage Messages or Kick Members. Take that away, in the channels too, or choose another role.",
  no_permission:
    "The bot lacks Manage Roles. Give it to the bot’s role under Server Settings, Roles.",
  role_order:
    "That role is not below the bot’s own. Under Server Settings, Roles, drag the bot’s role above it.",
  two_factor:
    "This server requires two-factor sign-in for managing roles. The owner of the bot’s application must turn it on for their own Discord account.",
  role_gone: "That role was deleted. Drop its reward with /admin role-drop.",
  bot_gone: "The bot is no longer in that server. Invite it again.",
  member_gone: "The buyer is not a member of that server.",
  already_held: "The buyer had the role already.",
  withdrawn: "The role is no longer offered.",
  outage: "Discord or the bot did not answer for a whole day.",
  other: "Discord refused, and the log of the Guildhall server has its words.",
});

const CAUSE_FA = byCause({
  built_in: "این نقشِ همگان یا مال یک برنامه است و کسی نمی‌تواند آن را بدهد.",
  dangerous:
    "این نقش بر سرور یا اعضایش اختیار می‌دهد، مثل Manage Messages یا Kick Members. آن را بردارید (در کانال‌ها هم) یا نقش دیگری انتخاب کنید.",
  no_permission: "ربات دسترسی Manage Roles ندارد. در تنظیمات سرور آن را به نقش ربات بدهید.",
  role_order: "این نقش پایین‌تر از نقش ربات نیست. در تنظیمات سرور نقش ربات را بالای آن ببرید.",
  two_factor:
    "این سرور برای مدیریت نقش‌ها ورود دومرحله‌ای می‌خواهد. صاحب برنامهٔ ربات باید آن را در حساب دیسکورد خودش روشن کند.",
  role_gone: "این نقش حذف شده است. جایزه‌اش را با \u2066/admin role-drop\u2069 بردارید.",
  bot_gone: "ربات دیگر در آن سرور نیست. دوباره دعوتش کنید.",
  member_gone: "خریدار عضو آن سرور نیست.",
  already_held: "خریدار این نقش را از پیش داشت.",
  withdrawn: "این نقش دیگر عرضه نمی‌شود.",
  outage: "دیسکورد یا ربات یک روز تمام پاسخ نداد.",
  other: "دیسکورد نپذیرفت و پاسخش در گزارش سرور گیلدهال آمده است.",
});

export const roleStrings = defineStrings({
  en: {
    "command.roles": "See the roles that you can buy or earn here",
    "command.roles_buy": "Buy a role",
    "command.admin_roles": "List the role rewards, and what stands in their way",
    "command.admin_role-sell": "Sell a role in the shop",
    "command.admin_role-reward": "Give a role for a level or an achievement",
    "command.admin_role-drop": "Stop selling or giving a role",
    "command.level-roles_add": "Give a role at an activity level",
    "command.level-roles_mode": "Choose whether level roles stack, or each replaces the last",
    "command.level-roles_list": "List the roles that are given or sold",
    "command.level-roles_remove": "Stop giving a role",
    "discord.role.activity": "At activity level {level, number}",
    "discord.role.timed": "{price} for {wait}",
    "discord.role.stack": "Level roles stack",
    "discord.role.replace": "Each level role replaces the last",
    "staff_log.set_level_role_mode":
      "{mode, select, replace {Made each level role replace the last} other {Made level roles stack}}",
    "staff_log.offer_priced_roles":
      "Made an offer for each Discord role that had been given a price",
    "refusal.role_is_earned":
      "The role {name} is given as a reward. Drop that with .admin role-drop before you sell it.",
    "refusal.no_activity_levels": "This realm has no activity levels.",
    "option.roles.price": "The most that you will pay",
    "reason.role_purchase": "Discord role",
    "reason.role_refund": "Refund for a Discord role",
    "discord.role.title": "Roles",
    "discord.role.none": "This server sells and gives no roles yet.",
    "discord.role.level": "At level {level, number}",
    "discord.role.achievement": "For “{goal}”",
    "discord.role.waiting": "On its way",
    "discord.role.owned": "Yours",
    "discord.role.pick": "Buy a role",
    "discord.role.bought": "{name} is on its way",
    "discord.role.receipt":
      "You paid {price, number} {currency}, and have {left, number} left. If the role can’t be given, you get it all back.",
    "discord.role.refunded":
      "The role {name} could not be given, so you have your {amount, number} {currency} back.",
    "discord.role.rewards": "Role rewards",
    "discord.role.hidden_channels":
      "Channels that the bot cannot view could not be checked. Make sure that no reward role has a moderator’s permission in one.",
    "discord.role.no_rewards": "None yet. Add one with .level-roles add or .shop-admin sell-role.",
    "discord.role.trouble": "The bot cannot give or take the role {name}",
    "discord.role.trouble_footer":
      "Sales are refunded meanwhile. Once it is mended, set the reward again to reach those who missed it.",
    "staff_log.set_role_reward":
      "{kind, select, sale {Put the Discord role {name} on sale for {amount, number} {currency}} level {Set the Discord role {name} as the reward for level {level, number}} activity {Set the Discord role {name} as the reward for activity level {level, number}} other {Set the Discord role {name} as the reward for “{achievement}”}}",
    "staff_log.remove_role_reward": "Stopped offering the Discord role {name}",
    "staff_log.refund_role": `Refunded {amount, number} {currency} to {player} for the Discord role {name}. ${CAUSE_EN}`,
    "refusal.role_obstacle": CAUSE_EN,
    "refusal.unknown_discord_role": "There is no such role here.",
    "refusal.role_not_for_sale": "The role {name} is earned, not sold.",
    "refusal.role_owned": "You have the role {name} already, or it is on its way.",
    "refusal.role_price_changed": "The role {name} now costs {amount, number} {currency}.",
    "refusal.role_above_yours":
      "The role {name} is not below your own highest role, so you cannot hand it out.",
    "refusal.too_many_rewards": "A server can have {limit, number} role rewards. Drop one first.",
    "refusal.invalid_reward_level": "Choose a level from {min, number} to {max, number}.",
    "refusal.invalid_reward_terms": "Name either a level or an achievement.",
  },
  fa: {
    "command.roles": "دیدن نقش‌هایی که اینجا می‌شود خرید یا به دست آورد",
    "command.roles_buy": "خرید یک نقش",
    "command.admin_roles": "فهرست نقش‌های جایزه و آنچه مانعشان است",
    "command.admin_role-sell": "فروش یک نقش در فروشگاه",
    "command.admin_role-reward": "دادن یک نقش برای یک سطح یا دستاورد",
    "command.admin_role-drop": "پایان دادن به فروش یا اهدای یک نقش",
    "command.level-roles_add": "دادن یک نقش در یک سطح فعالیت",
    "command.level-roles_mode": "انتخاب اینکه نقش‌های سطح روی هم جمع شوند یا جای هم را بگیرند",
    "command.level-roles_list": "فهرست نقش‌هایی که داده یا فروخته می‌شوند",
    "command.level-roles_remove": "پایان دادن به اهدای یک نقش",
    "discord.role.activity": "در سطح فعالیت {level, number}",
    "discord.role.timed": "{price} برای {wait}",
    "discord.role.stack": "نقش‌های سطح روی هم جمع می‌شوند",
    "discord.role.replace": "هر نقش سطح جای قبلی را می‌گیرد",
    "staff_log.set_level_role_mode":
      "{mode, select, replace {تعیین کرد هر نقش سطح جای قبلی را بگیرد} other {تعیین کرد نقش‌های سطح روی هم جمع شوند}}",
    "staff_log.offer_priced_roles": "برای هر نقش دیسکورد که قیمت داشت پیشنهادی ساخت",
    "refusal.role_is_earned":
      "نقش {name} جایزه است. پیش از فروش، آن را با \u2066.admin role-drop\u2069 بردارید.",
    "refusal.no_activity_levels": "این قلمرو سطح فعالیت ندارد.",
    "option.roles.price": "بیشترین مبلغی که می‌پردازید",
    "reason.role_purchase": "نقش دیسکورد",
    "reason.role_refund": "بازپرداخت نقش دیسکورد",
    "discord.role.title": "نقش‌ها",
    "discord.role.none": "این سرور هنوز نقشی نمی‌فروشد و نمی‌دهد.",
    "discord.role.level": "در سطح {level, number}",
    "discord.role.achievement": "برای «{goal}»",
    "discord.role.waiting": "در راه است",
    "discord.role.owned": "مال شما",
    "discord.role.pick": "خرید نقش",
    "discord.role.bought": "{name} در راه است",
    "discord.role.receipt":
      "{price, number} {currency} پرداختید و {left, number} برایتان ماند. اگر دادن نقش ممکن نشود، همه‌اش برمی‌گردد.",
    "discord.role.refunded": "دادن نقش {name} ممکن نشد و {amount, number} {currency} شما برگشت.",
    "discord.role.rewards": "نقش‌های جایزه",
    "discord.role.hidden_channels":
      "کانال‌هایی که ربات نمی‌بیند بررسی نشدند. مطمئن شوید هیچ نقش جایزه‌ای در آن‌ها اختیار مدیریتی ندارد.",
    "discord.role.no_rewards":
      "هنوز هیچ. با \u2066.level-roles add\u2069 یا \u2066.shop-admin sell-role\u2069 یکی اضافه کنید.",
    "discord.role.trouble": "ربات نمی‌تواند نقش {name} را بدهد یا بگیرد",
    "discord.role.trouble_footer":
      "تا آن موقع پول خریدها برمی‌گردد. پس از رفع مشکل، جایزه را دوباره ثبت کنید تا به جاماندگان هم برسد.",
    "staff_log.set_role_reward":
      "نقش دیسکورد {name} را {kind, select, sale {به قیمت {amount, number} {currency} به فروش گذاشت} level {جایزهٔ سطح {level, number} کرد} activity {جایزهٔ سطح فعالیت {level, number} کرد} other {جایزهٔ «{achievement}» کرد}}",
    "staff_log.remove_role_reward": "عرضهٔ نقش دیسکورد {name} را پایان داد",
    "staff_log.refund_role": `{amount, number} {currency} بابت نقش دیسکورد {name} به {player} برگشت. ${CAUSE_FA}`,
    "refusal.role_obstacle": CAUSE_FA,
    "refusal.unknown_discord_role": "چنین نقشی اینجا نیست.",
    "refusal.role_not_for_sale": "نقش {name} فروشی نیست و باید آن را به دست آورد.",
    "refusal.role_owned": "نقش {name} را دارید، یا در راه است.",
    "refusal.role_price_changed": "قیمت نقش {name} حالا {amount, number} {currency} است.",
    "refusal.role_above_yours":
      "نقش {name} پایین‌تر از بالاترین نقش شما نیست و نمی‌توانید آن را بدهید.",
    "refusal.too_many_rewards":
      "هر سرور {limit, number} نقش جایزه می‌تواند داشته باشد. اول یکی را بردارید.",
    "refusal.invalid_reward_level": "سطحی از {min, number} تا {max, number} انتخاب کنید.",
    "refusal.invalid_reward_terms": "یا یک سطح را مشخص کنید یا یک دستاورد را.",
  },
});
