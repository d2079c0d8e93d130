// A command that has no Persian alias of its own is given one, word by word.

// prettier-ignore
const WORDS = new Map(Object.entries({
  accept: "پذیرش", achievements: "دستاوردها", act: "حرکت", add: "افزودن", admin: "مدیریت",
  again: "دوباره", attack: "حمله", aura: "هاله", award: "اهدا", balance: "موجودی", banner: "درفش",
  begin: "شروع", best: "بهترین", buy: "خرید", calendar: "تقویم", cancel: "لغو", channels: "کانال‌ها",
  claim: "دریافت", close: "بستن", collect: "دریافت", console: "کنسول", cookies: "کلوچه",
  decline: "انصراف", delete: "حذف", deposit: "واریز", disband: "انحلال", double: "دوبرابر",
  draw: "قرعه", economy: "اقتصاد", edit: "ویرایش", equip: "تجهیز", exclude: "استراحت",
  found: "تأسیس", freeze: "انسداد", funnels: "قیف‌ها", give: "هدیه", giveaway: "قرعه‌کشی",
  grant: "بخشش", guild: "انجمن", handover: "واگذاری", hide: "پنهان", hit: "کارت", image: "عکس",
  import: "واردکردن", inbox: "صندوق", invite: "دعوت", join: "پیوستن", language: "زبان", leave: "خروج",
  ledger: "دفتر", limits: "محدودیت", link: "پیوند", list: "فهرست", log: "گزارش", loss: "باخت",
  lottery: "بخت‌آزمایی", market: "بازار", members: "اعضا", mine: "من", odds: "شانس",
  offers: "پیشنهادها", open: "بازکردن", party: "گروه", pass: "گذرنامه", plan: "برنامه",
  pokes: "سقلمه‌ها", practice: "تمرین", privacy: "حریم", profile: "نمایه", raid: "یورش",
  recover: "کمک", reject: "رد", remove: "اخراج", reverse: "برگشت", revoke: "پس‌گرفتن",
  roles: "نقش‌ها", sale: "حراج", sell: "فروش", set: "تعیین", setting: "تنظیم",
  shop: "فروشگاه", show: "نمایش", stand: "بس", stats: "آمار", steal: "دزدی", stealing: "اجازه", strike: "ضربت",
  take: "گرفتن", team: "تیم", tier: "رده", top: "برترین", unequip: "درآوردن", unfreeze: "آزادی",
  unrank: "حذف‌امتیاز", vault: "خزانه", watch: "تماشا", weapon: "سلاح",
}));

/** Undefined if one of its words has no translation. */
export function translateName(name: string): string | undefined {
  const words = name.split(" ").map((word) => WORDS.get(word));
  return words.includes(undefined) ? undefined : words.join(" ");
}

export const isPersian = (text: string): boolean => /\p{sc=Arabic}/u.test(text);
