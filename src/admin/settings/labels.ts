import { texts } from "guildhall/sdk";

/**
 * The main settings, by pattern. Any feature can make one of its own a main one, with a message
 * `setting.<pattern>` among its strings.
 */
// prettier-ignore
const MAIN: Record<string, [en: string, fa: string]> = {
  "realm.locale": ["Language", "زبان"],
  "realm.timeZone": ["Time zone", "منطقهٔ زمانی"],
  "sign_up.guests": ["Guest sign-up", "ثبت‌نام مهمان"],
  "guests.idleDays": ["Days until an idle guest is deleted", "شمار روزها تا حذف مهمان بی‌فعالیت"],

  "currencies.*.name.en": ["{currency}: name in English", "{currency}: نام انگلیسی"],
  "currencies.*.name.fa": ["{currency}: name in Persian", "{currency}: نام فارسی"],
  "currencies.*.emoji": ["{currency}: emoji", "{currency}: ایموجی"],
  "currencies.*.start": ["{currency}: opening balance", "{currency}: موجودی آغازین"],
  "currencies.*.transferable": ["{currency}: players can give it", "{currency}: قابل هدیه دادن"],

  "wallet.giftAgeSeconds": ["Account age needed to give", "حداقل سن حساب برای هدیه دادن"],
  "wallet.giftDailyCap": ["Daily cap on gifts", "سقف روزانهٔ هدیه"],

  "portraits.level": ["Level needed to upload an image", "سطح لازم برای بارگذاری عکس"],

  "sales.automatic": ["Sales start by themselves", "شروع خودکار حراج"],
  "sales.gapSeconds.least": ["Shortest gap between sales", "کمترین فاصلهٔ دو حراج"],
  "sales.gapSeconds.most": ["Longest gap between sales", "بیشترین فاصلهٔ دو حراج"],
  "sales.lengthSeconds": ["Length of a sale", "مدت حراج"],
  "sales.percentOff.least": ["Smallest discount", "کمترین تخفیف"],
  "sales.percentOff.most": ["Largest discount", "بیشترین تخفیف"],

  "adventure.daily.coins": ["Daily reward", "جایزهٔ روزانه"],
  "adventure.daily.perDay": ["Daily reward: bonus for each day of a streak", "جایزهٔ روزانه: پاداش هر روز پیاپی"],
  "adventure.daily.mostCoins": ["Largest daily reward", "سقف جایزهٔ روزانه"],
  "adventure.hunt.cost": ["Cost of a hunt", "هزینهٔ شکار"],
  "adventure.hunt.cooldownSeconds": ["Hunt cooldown", "زمان انتظار شکار"],
  "adventure.hunt.lootboxChance": ["Chance of a lootbox on a hunt", "شانس جعبهٔ جایزه در شکار"],
  "adventure.hunt.freshPerDay": ["Hunts a day at full odds", "شمار شکار روزانه با شانس کامل"],
  "adventure.battle.cooldownSeconds": ["Battle cooldown", "زمان انتظار نبرد"],
  "adventure.battle.coins": ["Pay for a won battle", "پاداش پیروزی در نبرد"],
  "adventure.battle.fullPayPerDay": ["Battles a day at full pay", "شمار نبرد روزانه با پاداش کامل"],
  "adventure.dungeon.cooldownSeconds": ["Dungeon cooldown", "زمان انتظار سیاه‌چال"],

  "guilds.foundingCost": ["Cost of founding a guild", "هزینهٔ بنیان‌گذاری انجمن"],
  "guilds.places": ["Most members of a guild", "سقف اعضای انجمن"],
  "guilds.waiting.most": ["Most open invitations or requests", "سقف دعوت‌ها یا درخواست‌های باز"],
  "guilds.waiting.seconds": ["Life of an invitation or request", "مهلت دعوت یا درخواست"],
  "guilds.raid.seconds": ["Length of a raid", "مدت یورش"],
  "guilds.raid.attackCooldownSeconds": ["Raid attack cooldown", "زمان انتظار حمله در یورش"],

  "cookies.newcomerSeconds": ["How long a guest is a newcomer", "مدت تازه‌وارد بودن مهمان"],
  "cookies.bakery.cooldownSeconds": ["Bakery cooldown", "زمان انتظار نانوایی"],
  "cookies.steal.cooldownSeconds": ["Steal cooldown", "زمان انتظار دزدی"],
  "cookies.steal.shieldSeconds": ["Shield after being robbed", "مدت سپر پس از دزدیده شدن"],
  "cookies.steal.optOutSeconds": ["Cooldown for opting in or out of stealing", "زمان انتظار ورود به دزدی یا خروج از آن"],
  "cookies.steal.needs": ["Balance needed to steal or be robbed", "موجودی لازم برای دزدیدن یا دزدیده شدن"],
  "cookies.steal.loot.most": ["Most that a theft takes", "سقف غنیمت دزدی"],
  "cookies.steal.fine.most": ["Largest fine for a failed theft", "سقف جریمهٔ دزدی ناموفق"],
  "cookies.recover.below": ["Balance under which a player can recover", "مرز موجودی برای کمک‌هزینه"],
  "cookies.recover.topUpTo": ["Recovery tops up to", "سقف کمک‌هزینه"],
  "cookies.heist.cooldownSeconds": ["Heist cooldown", "زمان انتظار سرقت از خزانه"],
  "cookies.heist.needs": ["Balance needed for a heist", "موجودی لازم برای سرقت از خزانه"],
  "cookies.heist.approaches.*.loot.most": ["Most that a heist takes: {approach}", "سقف غنیمت سرقت: {approach}"],

  "saucer.leastWager": ["Smallest wager", "کمترین شرط"],
  "slots.jackpot.most": ["Largest jackpot", "سقف جک‌پات"],
  "blackjack.idleSeconds": ["Time until an idle blackjack hand stands", "مهلت دست رهاشدهٔ بلک‌جک"],

  "strike.commitment": ["Cost of joining a fight", "ورودی نبرد"],
  "strike.recruitSeconds": ["Time to gather a party", "مهلت جمع شدن گروه"],
  "strike.fightSeconds": ["Time limit of a fight", "سقف زمان نبرد"],
  "strike.actionSeconds": ["Action cooldown", "زمان انتظار هر حرکت"],
  "strike.turnSeconds": ["Length of a boss’s turn", "مدت نوبت غول"],
  "strike.mostPlayers": ["Most players in a party", "سقف بازیکنان گروه"],

  "hokm.leagues.*.stake": ["{league}: stake", "{league}: ورودی"],
  "hokm.leagues.*.level": ["{league}: level needed", "{league}: سطح لازم"],
  "hokm.queueSeconds": ["Wait before bots fill a table", "انتظار تا نشستن ربات‌ها"],
  "hokm.turnSeconds": ["Time for a turn", "مهلت هر نوبت"],
  "hokm.missedTurns": ["Missed turns until a bot takes over", "نوبت‌های ازدست‌رفته تا جانشینی ربات"],
  "hokm.stickerSeconds": ["Sticker cooldown", "زمان انتظار استیکر"],
  "hokm.unrankedPerDay": ["Unranked matches a day that give XP", "شمار بازی دوستانهٔ روزانه با تجربه"],

  "payments.ordersPerHour": ["Most orders an hour by one player", "سقف سفارش هر بازیکن در ساعت"],

  "meetups.plans.reminderSeconds": ["Reminder before a plan starts", "یادآوری پیش از شروع قرار"],
  "meetups.plans.moveSeconds": ["Cooldown for moving a plan", "زمان انتظار جابه‌جایی قرار"],
  "meetups.plans.perAuthor": ["Most open plans of one player", "سقف قرارهای باز هر بازیکن"],
  "meetups.plans.perRealm": ["Most open plans in all", "سقف همهٔ قرارهای باز"],
  "meetups.plans.people": ["Most people in a plan", "سقف نفرات هر قرار"],
  "meetups.pokes.cooldownSeconds": ["Poke cooldown", "زمان انتظار سقلمه"],
  "meetups.pokes.restSeconds": ["Rest after being poked", "مدت آرامش پس از سقلمه خوردن"],
};

export const LABELS = texts.inEveryLocale((locale) =>
  Object.fromEntries(
    Object.entries(MAIN).map(([pattern, [en, fa]]) => [`setting.${pattern}`, { en, fa }[locale]]),
  ),
);
