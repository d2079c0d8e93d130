import { defineStrings } from "guildhall/sdk";

export const strings = defineStrings({
  en: {
    "feature.cloud_saves": "Cloud saves",
    "refusal.unknown_save": "There is no save “{slot}”.",
    "refusal.stale_revision":
      "The save “{slot}” has changed since it was read. Read it again, and then save.",
    "refusal.too_many_saves":
      "{limit, plural, =0 {Saves are switched off here.} one {A player may keep one save. Delete it first.} other {A player may keep # saves. Delete one first.}}",
    "refusal.too_many_saves.realm":
      "This hall has no room for new saves. Its owner can raise the setting cloud_saves.totalSlots.",
    "refusal.body_too_large.save": "A save may take {limit, number} KiB at most.",
    "refusal.rate_limited.save": "Too much was saved in one minute. Try again in {wait}.",
  },
  fa: {
    "feature.cloud_saves": "ذخیره‌های ابری",
    "refusal.unknown_save": "ذخیره‌ای به نام «{slot}» نداریم.",
    "refusal.stale_revision":
      "ذخیرهٔ «{slot}» پس از خواندن تغییر کرده است. دوباره آن را بخوانید و سپس ذخیره کنید.",
    "refusal.too_many_saves":
      "{limit, plural, =0 {ذخیره کردن در اینجا خاموش است.} other {هر بازیکن می‌تواند # ذخیره داشته باشد. نخست یکی را پاک کنید.}}",
    "refusal.too_many_saves.realm":
      "این تالار برای ذخیرهٔ تازه جا ندارد. صاحبش می‌تواند تنظیم cloud_saves.totalSlots را بالا ببرد.",
    "refusal.body_too_large.save": "هر ذخیره حداکثر {limit, number} کیلوبایت است.",
    "refusal.rate_limited.save":
      "در یک دقیقه بیش از اندازه ذخیره شد. {wait} دیگر دوباره امتحان کنید.",
  },
});
