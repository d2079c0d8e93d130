import type { ContentSource } from "guildhall/sdk";
import { COINS_PER_CASH } from "../../../../platform/shop/index.ts";

export const BANNER_SLOT = "banner";

/** Coins, rarity, English name, Persian name, emblem, palette, and the cut with its patterns. */
type Banner = [number, string, string, string, string, string, string];

/** Ids follow this order and are permanent. A palette is the trim, the pattern and the cloth. */
// prettier-ignore
const BANNERS: Banner[] = [
  [5000, "common", "Old Oak", "بلوط کهن", "oak", "#f1e3b4 #27603a #357a49", "plain pale"],
  [8000, "common", "Harbour Watch", "دیده‌بان بندر", "anchor", "#ffffff #17407c #2767b3", "pointed waves"],
  [12_000, "uncommon", "Stone Keep", "دژ سنگی", "stone-tower", "#f0ead8 #3d4459 #69728c", "crenels bricks"],
  [20_000, "uncommon", "White Stag", "گوزن سپید", "stag-head", "#ffffff #5c3a1e #96612f", "swallowtail chevrons"],
  [30_000, "rare", "Night Pack", "گلهٔ شب", "wolf-howl", "#dbe8ff #31447f #18224a", "ragged stars"],
  [40_000, "rare", "Thorn and Rose", "خار و گل", "rose", "#ffe6ee #7e1748 #c22f6c", "round lozenges"],
  [50_000, "rare", "Black Sail", "بادبان سیاه", "pirate-skull", "#f3ecdc #8c1c24 #23232d", "ragged saltire"],
  [60_000, "epic", "Winter Guard", "پاسدار زمستان", "snowflake-2", "#ffffff #1f7fae #3aa7d1", "tails quarters"],
  [70_000, "epic", "Storm Callers", "توفان‌خوانان", "power-lightning", "#ffe94a #261a66 #4b35b8", "slanted bends"],
  [80_000, "epic", "Deep Terror", "هراس ژرفا", "giant-squid", "#9dffe9 #0b6b6b #07404c", "scalloped scales"],
  [90_000, "mythic", "Red Dragon", "اژدهای سرخ", "spiked-dragon-head", "#ffd36b #e2451f #7f1016", "swallowtail flames"],
  [100_000, "mythic", "Jade Lotus", "نیلوفر یشمی", "lotus", "#fff1f7 #12a37a #0a6b54", "ogee rings"],
  [110_000, "legendary", "Lion’s Pride", "غرور شیر", "lion", "#ffd75e #a3162c #1f3a93", "tails checks tassels"],
  [120_000, "legendary", "Simurgh’s Flight", "پرواز سیمرغ", "condor-emblem", "#fff3c4 #f08a1d #b5400f", "ogee rays tassels"],
  [130_000, "fabled", "Kaviani Standard", "درفش کاویانی", "heraldic-sun", "#ffd75e #b3122e #5a1a8c", "crenels saltire stars tassels"],
  [150_000, "boundless", "Endless Crown", "تاج جاودان", "imperial-crown", "#8ffcff #5b2fd1 #150b3d", "tails rays rings stars tassels"],
];

export const bannerItems: ContentSource["items"] = Object.fromEntries(
  BANNERS.map(([coins, rarity, en, fa, icon, palette, effects], index) => [
    `banner${index + 1}`,
    {
      name: { en, fa },
      slot: BANNER_SLOT,
      rarity,
      price: { coins, cash: coins / COINS_PER_CASH },
      look: { icon, colors: palette.split(" "), effects: effects.split(" ") },
    },
  ]),
);
