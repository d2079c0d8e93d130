import type { ContentSource } from "guildhall/sdk";

type Item = NonNullable<ContentSource["items"]>[string];

const goods = (en: string, fa: string, rarity: string, icon: string, colors: string[]): Item => ({
  name: { en, fa },
  slot: "supplies",
  rarity,
  consumable: true,
  tradable: true,
  look: { icon, colors },
});

/** Goods for the demo's market. They come from cookies alone, so no real money reaches them. */
export const pantry: ContentSource = {
  items: {
    flour: goods("Sack of flour", "کیسهٔ آرد", "common", "flour", ["#fff6e0", "#d9b880", "#5a4630"]),
    honey: goods("Wild honey", "عسل کوهی", "rare", "honey-jar", ["#fff0b0", "#f2a020", "#24508f"]),
    saffron: goods("Saffron", "زعفران", "epic", "spiral-bloom", ["#ffd9a0", "#ff5a3c", "#5223a0"]),
    golden_whisk: goods("Golden whisk", "همزن طلایی", "legendary", "whisk", [
      "#fff6c8",
      "#f2b846",
      "#8f2440",
    ]),
  },
  loot: {
    pantry_drops: {
      name: { en: "Pantry finds", fa: "یافته‌های انبار" },
      drops: [
        { weight: 50, gives: { flour: { min: 2, max: 6 } } },
        { weight: 30, gives: { honey: { min: 1, max: 3 } } },
        { weight: 14, gives: { saffron: 1 } },
        { weight: 6, gives: { golden_whisk: 1 } },
      ],
    },
  },
  offers: {
    pantry_basket: {
      name: { en: "Baker’s basket", fa: "سبد نانوا" },
      icon: "basket",
      cost: { cookies: 300 },
      gives: { pantry_drops: 3 },
    },
    saffron_cake: {
      name: { en: "Bake a saffron cake", fa: "پختن کیک زعفرانی" },
      icon: "cake-slice",
      cost: { flour: 5, honey: 2, saffron: 1 },
      gives: { xp: 150 },
    },
  },
  market: {
    currency: "cookies",
    feePercent: 5,
    worth: { flour: 10, honey: 40, saffron: 150, golden_whisk: 600 },
  },
};
