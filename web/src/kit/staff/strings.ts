import { defineStrings } from "../index.ts";

export const strings = defineStrings({
  en: {
    moderator: "Moderator",
    admin: "Admin",
    owner: "Owner",
    reason: "Reason",
    reasonHint: "It goes in the staff log.",
    done: "Done",
    badAmount: "Write a whole amount, such as 500 or 2.5k.",
    currency: "Currency",
    actions: "Actions",
    player: "Player",
    idOrName: "Id or name",
    nobody: "No such player.",
    several: "Several match. Pick one.",
  },
  fa: {
    moderator: "ناظر",
    admin: "مدیر",
    owner: "مالک",
    reason: "دلیل",
    reasonHint: "در دفتر گردانندگان ثبت می‌شود.",
    done: "انجام شد",
    badAmount: "مقداری صحیح بنویسید، مانند ۵۰۰.",
    currency: "ارز",
    actions: "کارها",
    player: "بازیکن",
    idOrName: "شناسه یا نام",
    nobody: "چنین بازیکنی نداریم.",
    several: "چند نفر پیدا شد. یکی را برگزینید.",
  },
});
