/** The stickers of each pack. `rules/stickers.ts` draws them. */
export const PACKS = {
  basic: ["hello", "well_played", "oops", "thanks"],
  stamps: ["kot", "damet_garm", "barikala", "akhe"],
  hokm: ["four_aces", "trumped", "your_lead", "good_hand"],
  taunts: ["laughing", "too_easy", "sleepy", "little_devil"],
  persian: ["tea", "nazar", "chakerim", "yalda"],
  victory: ["bordim", "hokm", "medal", "party"],
  rulership: ["crown_gold", "seven_zip", "decree", "his_majesty"],
  firestorm: ["streak_fire", "hot_card", "lightning", "meteor"],
} satisfies Record<string, [string, ...string[]]>;
