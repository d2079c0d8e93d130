import { defineStrings } from "guildhall/web";

export const strings = defineStrings({
  en: {
    title: "Wallet",
    subtitle: "What you hold, and where it came from.",
    premium: "Premium",
    pro: "Premium · Pro plan",
    packs: "Packs",
    sections: "Parts of the wallet",
    history: "History",
    noHistory: "Nothing has come in or gone out yet.",
    nothingNew: "Nothing has come in or gone out lately.",
    archived: "Your history up to {date} is archived. Your balances include it.",
    after: "Balance {balance, number}",
  },
  fa: {
    title: "کیف پول",
    subtitle: "آنچه دارید، و این‌که از کجا آمده است.",
    premium: "ویژه",
    pro: "ویژه، اشتراک حرفه‌ای",
    packs: "بسته‌ها",
    sections: "بخش‌های کیف پول",
    history: "تاریخچه",
    noHistory: "هنوز چیزی وارد یا خارج نشده است.",
    nothingNew: "به‌تازگی چیزی وارد یا خارج نشده است.",
    archived: "تاریخچهٔ شما تا {date} بایگانی شده و در موجودی‌تان حساب شده است.",
    after: "مانده {balance, number}",
  },
});
