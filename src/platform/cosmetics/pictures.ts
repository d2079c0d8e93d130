import type { ContentSource } from "guildhall/sdk";
import { COINS_PER_CASH } from "../shop/index.ts";

const COINS = {
  common: 1000,
  uncommon: 2000,
  rare: 3000,
  epic: 5000,
  mythic: 10_000,
  legendary: 20_000,
  fabled: 50_000,
  boundless: 200_000,
};

/** Rarity, English name, Persian name, icon, palette and effects. */
type Picture = [keyof typeof COINS, string, string, string, string, string];

/** Ids follow this order and are permanent, so a new picture goes at the end. */
// prettier-ignore
const PICTURES: Picture[] = [
  ["common", "Robber", "دزد", "robber", "#ffffff #c3ccdd #3b4a6b", "bricks"],
  ["common", "Castle", "قلعه", "castle", "#fff3dc #e0b784 #2f7fd0", "hills"],
  ["common", "Astronaut", "فضانورد", "astronaut-helmet", "#ffffff #8fd0ff #23307d", "stars"],
  ["uncommon", "Pentagram", "ستارهٔ پنج‌پر", "pentacle", "#ff8a70 #ff2445 #4a0a1c", "rings glow"],
  ["uncommon", "Monalisa", "مونالیزا", "mona-lisa", "#e9c37f #8a6a2f #5c7250", "mona_lisa"],
  ["uncommon", "Poker", "پوکر", "poker-hand", "#ffffff #ffe0b0 #12834d", "diamonds"],
  ["rare", "Soul Take", "جان‌ستان", "grim-reaper", "#d5fff6 #35e0c2 #0c434d", "flames glow"],
  ["rare", "Plague Doctor", "پزشک طاعون", "plague-doctor-profile", "#fbf1d3 #bda871 #454f22", "waves"],
  ["rare", "Jason Mask", "نقاب جیسون", "hockey", "#f3ead2 #b3121f #5c0f16", "stripes hockey_mask"],
  ["epic", "Danger", "خطر", "skull-crossed-bones", "#ffe94a #ffb300 #4d3f08", "hazard"],
  ["epic", "Ceasar", "سزار", "caesar", "#fffaf0 #f0c765 #7a1c5c", "rays"],
  ["epic", "Sigma", "سیگما", "moai", "#f2f6ff #8797b8 #2b3550", "diamonds sigma"],
  ["mythic", "Peace Dove", "کبوتر صلح", "peace-dove", "#ffffff #e3f3ff #2f9be8", "rays glow"],
  ["mythic", "Toxic", "سمی", "gas-mask", "#e4ff5c #4ee01f #22430d", "bubbles glow"],
  ["mythic", "Beast", "هیولا", "werewolf", "#ffe2cf #ff7a45 #5e1226", "stars rings"],
  ["legendary", "Crown", "تاج", "imperial-crown", "#fff3a8 #f5a91b #5223a0", "rays sparks glow"],
  ["legendary", "Spy", "جاسوس", "spy", "#e6fbff #56c4ee #103a55", "rings stripes"],
  ["legendary", "King", "پادشاه", "old-king", "#fff0b8 #f0ad2e #9c1430", "diamonds sparks"],
  ["legendary", "Mafia", "مافیا", "fedora", "#f1d9a8 #c8102e #9a6a2c", "rays mobster"],
  ["fabled", "Anonymous", "ناشناس", "domino-mask", "#41ff8a #14b858 #07301a", "rain fawkes_mask"],
  ["fabled", "Yin Yang", "یین و یانگ", "yin-yang", "#ffd9a0 #ff9d5c #b8322a", "waves sparks yin_yang"],
  ["fabled", "Power", "قدرت", "power-lightning", "#fffbd0 #ffc61a #2b2bc4", "rays sparks glow"],
  ["boundless", "The One Above All", "برتر از همه", "all-seeing-eye", "#ffffff #ffd86b #3b1a8a", "prism rays stars glow"],
];

export const pictures: ContentSource["items"] = Object.fromEntries(
  PICTURES.map(([rarity, en, fa, icon, palette, effects], index) => [
    `picture${index + 1}`,
    {
      name: { en, fa },
      slot: "picture",
      rarity,
      price: { coins: COINS[rarity], cash: COINS[rarity] / COINS_PER_CASH },
      look: { icon, colors: palette.split(" "), effects: effects.split(" ") },
    },
  ]),
);
