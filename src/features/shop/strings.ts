import { defineStrings } from "../../engine/index.ts";

export const strings = defineStrings({
  en: {
    "feature.shop": "Shop",
    "reason.purchase": "Bought {item}",
    "refusal.already_owned": "You already own {item}.",
  },
  fa: {
    "feature.shop": "فروشگاه",
    "reason.purchase": "خرید {item}",
    "refusal.already_owned": "{item} را از قبل دارید.",
  },
});
