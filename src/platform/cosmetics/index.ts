import { defineFeature } from "guildhall/sdk";
import { slotCommands, type Painter } from "../shop/index.ts";
import { auras } from "./auras.ts";
import { borders } from "./borders.ts";
import { paintings } from "./paintings.ts";
import { pictures } from "./pictures.ts";
import { strings } from "./strings.ts";
import { tiers } from "./tiers.ts";

const feature = defineFeature({
  id: "cosmetics",
  needs: ["currencies", "shop", "profile"],
  content: {
    slots: {
      picture: { name: { en: "Pictures", fa: "تصویرها" }, icon: "portrait" },
      tier: { name: { en: "Tiers", fa: "رده‌ها" }, icon: "rank-3" },
      border: { name: { en: "Borders", fa: "قاب‌ها" }, icon: "wood-frame" },
      aura: { name: { en: "Hunt auras", fa: "هاله‌های شکار" }, icon: "aura" },
    },
    items: { ...pictures, ...tiers, ...borders, ...auras },
  },
  strings,
  chat: [
    ...slotCommands("profile", "picture"),
    ...slotCommands("tier", "tier", ["tier", "tiers"]),
    ...slotCommands("aura", "aura", ["aura", "auras"]),
  ],
});

export const cosmetics = { ...feature, paintings } satisfies Painter;
