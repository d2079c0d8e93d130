import { defineFeature } from "../../chat/index.ts";
import { auras } from "./auras.ts";
import { pictures } from "./pictures.ts";
import { tiers } from "./tiers.ts";

export const cosmetics = defineFeature({
  id: "cosmetics",
  needs: ["currencies", "shop", "profile"],
  content: {
    slots: {
      picture: { name: { en: "Pictures", fa: "تصویرها" }, icon: "portrait" },
      tier: { name: { en: "Tiers", fa: "رده‌ها" }, icon: "rank-3" },
      aura: { name: { en: "Hunt auras", fa: "هاله‌های شکار" }, icon: "aura" },
    },
    items: { ...pictures, ...tiers, ...auras },
  },
});
