import { defineStrings } from "../../kit/index.ts";

export const strings = defineStrings({
  en: {
    title: "Staff",
    subtitle: "Every change made here is logged, with your name and your reason.",
    closed: "Only staff may come in",
    closedText: "An owner of this realm can appoint you.",
    moderator: "Moderator",
    admin: "Admin",
    owner: "Owner",
    reason: "Reason",
    reasonHint: "It goes in the staff log.",
    done: "Done",
    badAmount: "Write a whole amount, such as 500 or 2.5k.",
    currency: "Currency",
    actions: "Actions",
  },
  fa: {
    title: "گردانندگان",
    subtitle: "هر تغییری که اینجا بدهید، با نام و دلیلتان ثبت می‌شود.",
    closed: "ورود فقط برای گردانندگان",
    closedText: "مالک این قلمرو می‌تواند شما را منصوب کند.",
    moderator: "ناظر",
    admin: "مدیر",
    owner: "مالک",
    reason: "دلیل",
    reasonHint: "در دفتر گردانندگان ثبت می‌شود.",
    done: "انجام شد",
    badAmount: "مقداری صحیح بنویسید، مانند ۵۰۰.",
    currency: "ارز",
    actions: "کارها",
  },
});
