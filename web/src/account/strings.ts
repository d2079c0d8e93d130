import { defineStrings } from "../kit/index.ts";

export const strings = defineStrings({
  en: {
    language: "Language",
    username: "Username",
    password: "Password",
    newPassword: "New password",
    currentPassword: "Current password",
    passwordHint: "At least 8 characters.",
    code: "Recovery code",
    signIn: "Sign in",
    recover: "Set the new password",
    save: "Save my account",
    saveText: "Choose a username and password, and your progress follows you to any device.",
    change: "Change password",
    changeText:
      "This signs out your other devices, pauses linked sign-ins, and gives you a new recovery code.",
    codeTitle: "Your recovery code",
    codeText:
      "It is shown only this once, and it is the only way back in if you forget your password. Keep it somewhere safe.",
    copy: "Copy",
    copied: "Copied",
    kept: "I have kept it",
  },
  fa: {
    language: "زبان",
    username: "نام کاربری",
    password: "گذرواژه",
    newPassword: "گذرواژهٔ تازه",
    currentPassword: "گذرواژهٔ فعلی",
    passwordHint: "دست‌کم ۸ نویسه.",
    code: "کد بازیابی",
    signIn: "ورود",
    recover: "ثبت گذرواژهٔ تازه",
    save: "ذخیرهٔ حساب",
    saveText: "نام کاربری و گذرواژه‌ای انتخاب کنید تا پیشرفتتان روی هر دستگاهی همراهتان باشد.",
    change: "تغییر گذرواژه",
    changeText:
      "با این کار از دستگاه‌های دیگر خارج می‌شوید، راه‌های ورود وصل‌شده متوقف می‌شوند و کد بازیابی تازه‌ای می‌گیرید.",
    codeTitle: "کد بازیابی شما",
    codeText:
      "این کد فقط همین یک بار نشان داده می‌شود و اگر گذرواژه را فراموش کنید تنها راه بازگشت است. جای امنی نگهش دارید.",
    copy: "رونوشت",
    copied: "رونوشت شد",
    kept: "نگهش داشتم",
  },
});
