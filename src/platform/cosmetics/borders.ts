import type { ContentSource } from "guildhall/sdk";

/** With no price and no goal, a border comes only from staff. */
export const borders: ContentSource["items"] = {
  staff_border: {
    name: { en: "Staff Border", fa: "قاب گردانندگان" },
    slot: "border",
    rarity: "epic",
    look: { icon: "winged-shield", colors: ["#7db8ff", "#2456c9"], effects: ["glow", "stripes"] },
  },
  champion_border: {
    name: { en: "Champion’s Border", fa: "قاب قهرمان" },
    slot: "border",
    rarity: "legendary",
    look: { icon: "laurels", colors: ["#7dffb0", "#12a35a"], effects: ["glow", "shimmer", "rays"] },
  },
  festival_border: {
    name: { en: "Festival Border", fa: "قاب جشن" },
    slot: "border",
    rarity: "mythic",
    look: { icon: "party-popper", colors: ["#ff8fd0", "#e8308f"], effects: ["glow", "sparks"] },
  },
};
