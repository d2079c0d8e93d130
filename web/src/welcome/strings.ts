import { defineStrings } from "../kit/index.ts";

export const strings = defineStrings({
  en: {
    brand: "Guildhall",
    pitch: "The torches are lit and your seat is waiting. Win your fortune, and make your name.",
    ownerPitch: "This link makes you the owner of the hall. First, come in as a player.",
    ownerLink:
      "Guest sign-up is off. Type /link in your Discord server, sign in with the link that it gives, and then open this one again.",
    start: "Play as a guest",
    free: "One click, no sign-up. You can save your account later.",
    signInWith: "Sign in with {provider}",
    haveAccount: "I have an account",
    signIn: "Welcome back",
    forgot: "I forgot my password",
    recover: "Recover your account",
    signedOut: "You were signed out. Sign in again to go on.",
    deleted: "Your account is deleted.",
  },
  fa: {
    brand: "گیلدهال",
    pitch: "مشعل‌ها روشن است و جای شما خالی. ثروتی به هم بزنید و نامی از خود بگذارید.",
    ownerPitch: "این پیوند شما را مالک تالار می‌کند. اول به‌عنوان بازیکن وارد شوید.",
    ownerLink:
      "ثبت‌نام مهمان خاموش است. در سرور دیسکوردتان \u2066/link\u2069 را بنویسید، با پیوندی که می‌دهد وارد شوید و بعد همین پیوند را دوباره باز کنید.",
    start: "بازی به‌عنوان مهمان",
    free: "با یک کلیک و بدون ثبت‌نام. بعداً می‌توانید حسابتان را ذخیره کنید.",
    signInWith: "ورود با {provider}",
    haveAccount: "حساب دارم",
    signIn: "خوش برگشتید",
    forgot: "گذرواژه‌ام را فراموش کرده‌ام",
    recover: "بازیابی حساب",
    signedOut: "از حسابتان خارج شدید. برای ادامه دوباره وارد شوید.",
    deleted: "حساب شما حذف شد.",
  },
});
