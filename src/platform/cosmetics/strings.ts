import { defineStrings } from "guildhall/sdk";

export const strings = defineStrings({
  en: {
    "feature.cosmetics": "Cosmetics",
    "command.profile_shop": "See the profile pictures for sale",
    "command.profile_buy": "Buy a profile picture",
    "command.profile_equip": "Put on a profile picture",
    "command.profile_unequip": "Take off your profile picture",
    "command.tier_shop": "See the tiers for sale",
    "command.tier_buy": "Buy a tier",
    "command.tier_equip": "Put on a tier",
    "command.tier_unequip": "Take off your tier",
    "command.aura_shop": "See the hunt auras for sale",
    "command.aura_buy": "Buy a hunt aura",
    "command.aura_equip": "Put on a hunt aura",
    "command.aura_unequip": "Take off your hunt aura",
  },
  fa: {
    "feature.cosmetics": "ظاهر",
    "command.profile_shop": "دیدن تصویرهای نمایه در فروشگاه",
    "command.profile_buy": "خرید تصویر نمایه",
    "command.profile_equip": "استفاده از تصویر نمایه",
    "command.profile_unequip": "برداشتن تصویر نمایه",
    "command.tier_shop": "دیدن رده‌ها در فروشگاه",
    "command.tier_buy": "خرید رده",
    "command.tier_equip": "استفاده از رده",
    "command.tier_unequip": "برداشتن رده",
    "command.aura_shop": "دیدن هاله‌های شکار در فروشگاه",
    "command.aura_buy": "خرید هالهٔ شکار",
    "command.aura_equip": "استفاده از هالهٔ شکار",
    "command.aura_unequip": "برداشتن هالهٔ شکار",
  },
});
