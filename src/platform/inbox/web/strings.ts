import { defineStrings } from "guildhall/web";

export const strings = defineStrings({
  en: {
    subtitle: "Mail from the staff, and what happened while you were away.",
    waiting: "{count, plural, one {A gift is waiting} other {# gifts are waiting}}",
    waitingText: "Claim it in your inbox.",
    open: "Open",
    claim: "Claim",
    new: "New",
    until: "Claim by {date}",
  },
  fa: {
    subtitle: "نامه‌های گردانندگان و آنچه در نبودتان گذشت.",
    waiting: "{count, number} هدیه در انتظار شماست",
    waitingText: "آن را در صندوق پیامتان بگیرید.",
    open: "باز کردن",
    claim: "دریافت",
    new: "تازه",
    until: "مهلت دریافت: {date}",
  },
});
