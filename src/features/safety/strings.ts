import { defineStrings } from "../../engine/index.ts";

export const strings = defineStrings({
  en: {
    "refusal.not_outranked":
      "You can’t do this to yourself, or to staff whose role is as high as yours.",
  },
  fa: {
    "refusal.not_outranked":
      "این کار را با خودتان یا گرداننده‌ای هم‌رده یا بالاتر نمی‌توانید بکنید.",
  },
});
