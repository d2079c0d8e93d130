import { defineStrings } from "../../../src/engine/text.ts";

export const strings = defineStrings({
  en: {
    loading: "Loading…",
    retry: "Try again",
    close: "Close",
    more: "Show more",
    was: "down from",
    offline: "The hall can’t be reached. Check your connection.",
    broken: "Something went wrong. Try again in a moment.",
  },
  fa: {
    loading: "در حال بارگذاری…",
    retry: "تلاش دوباره",
    close: "بستن",
    more: "نمایش بیشتر",
    was: "به‌جای",
    offline: "به تالار دسترسی نداریم. اتصالتان را بررسی کنید.",
    broken: "مشکلی پیش آمد. کمی بعد دوباره امتحان کنید.",
  },
});
