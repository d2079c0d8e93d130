import { defineStrings } from "guildhall/web";

export const strings = defineStrings({
  en: {
    title: "Staff",
    subtitle: "Every change made here is logged, with your name and your reason.",
    groups: "Groups of sections",
    closed: "Only staff may come in",
    closedText: "An owner of this realm can appoint you.",
    unsaved:
      "You are a guest, so your rights live only in this browser. Save your account, or clearing it loses them.",
    save: "Save my account",
  },
  fa: {
    title: "گردانندگان",
    subtitle: "هر تغییری که اینجا بدهید، با نام و دلیلتان ثبت می‌شود.",
    groups: "دسته‌های میز کار",
    closed: "ورود فقط برای گردانندگان",
    closedText: "مالک این قلمرو می‌تواند شما را منصوب کند.",
    unsaved:
      "شما مهمانید و اختیاراتتان فقط در همین مرورگر است. حسابتان را ذخیره کنید، وگرنه با پاک شدن مرورگر از دست می‌رود.",
    save: "ذخیرهٔ حساب",
  },
});
