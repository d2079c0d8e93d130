import { defineStrings } from "../../../src/common/text.ts";

export const strings = defineStrings({
  en: {
    loading: "Loading…",
    retry: "Try again",
    close: "Close",
    more: "Show more",
    was: "down from",
    offline: "The hall can’t be reached. Check your connection.",
    timeout: "The hall is taking too long to answer.",
    inDoubt: "This may or may not have gone through. Trying again won’t do it twice.",
    doneOnce: "You had already asked for this. It was done once.",
    later: "Not now",
    choose: "Choose",
    broken: "Something went wrong. Try again in a moment.",
  },
  fa: {
    loading: "در حال بارگذاری…",
    retry: "تلاش دوباره",
    close: "بستن",
    more: "نمایش بیشتر",
    was: "به‌جای",
    offline: "به تالار دسترسی نداریم. اتصالتان را بررسی کنید.",
    timeout: "پاسخ تالار بیش از حد طول کشید.",
    inDoubt: "معلوم نیست این کار انجام شده یا نه. با تلاش دوباره، دو بار انجام نمی‌شود.",
    doneOnce: "این را پیش‌تر خواسته بودید. فقط یک بار انجام شد.",
    later: "فعلاً نه",
    choose: "انتخاب",
    broken: "مشکلی پیش آمد. کمی بعد دوباره امتحان کنید.",
  },
});
