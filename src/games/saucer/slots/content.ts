import { defineStrings, type ContentSource } from "guildhall/sdk";
import { feats, statsOf } from "../cookies/index.ts";

import { SYMBOLS } from "./rules.ts";

const on = "round_settled";
const triplet = { mark: { oneOf: SYMBOLS.map((symbol) => `three_${symbol}`) } };

export const content: ContentSource = {
  events: { jackpot_won: { amount: "integer" } },
  stats: statsOf("slots", {
    slots_triplets: { on, where: triplet, en: "Triplets", fa: "سه‌تایی‌ها" },
    slots_jackpots: {
      on: "jackpot_won",
      sum: "amount",
      en: "Won from the jackpot",
      fa: "برد از جک‌پات",
    },
  }),
  achievements: feats("slots", {
    three_of_a_kind: {
      icon: "stars-stack",
      stat: "slots_triplets",
      goal: 1,
      en: ["Three of a Kind", "Line up any three symbols."],
      fa: ["سه‌تا مثل هم", "سه نماد یکسان را ردیف کنید."],
    },
    bakers_three: {
      icon: "cupcake",
      rarity: "rare",
      on,
      where: { mark: "three_cookie" },
      en: ["House Special", "Line up three Cookies."],
      fa: ["مخصوص سرآشپز", "سه کلوچه را ردیف کنید."],
    },
    first_three_lemons: {
      icon: "cut-lemon",
      rarity: "rare",
      badge: true,
      hidden: true,
      on,
      where: { mark: "three_lemon" },
      en: ["When Life Gives You Lemons", "The first to line up three Lemons."],
      fa: ["لیموناد", "اولین کسی که سه لیمو را ردیف کرد."],
    },
    first_three_cherries: {
      icon: "cherry",
      rarity: "rare",
      badge: true,
      on,
      where: { mark: "three_cherry" },
      en: ["Cherry on Top", "The first to line up three Cherries."],
      fa: ["گیلاس روی کیک", "اولین کسی که سه گیلاس را ردیف کرد."],
    },
    first_three_cookies: {
      icon: "mason-jar",
      rarity: "epic",
      badge: true,
      on,
      where: { mark: "three_cookie" },
      en: ["Triple Chocolate", "The first to line up three Cookies."],
      fa: ["سه‌شکلاته", "اولین کسی که سه کلوچه را ردیف کرد."],
    },
    first_three_stars: {
      icon: "star-formation",
      rarity: "mythic",
      badge: true,
      on,
      where: { mark: "three_star" },
      en: ["The Stars Align", "The first to line up three Stars."],
      fa: ["قِران ستاره‌ها", "اولین کسی که سه ستاره را ردیف کرد."],
    },
    first_three_diamonds: {
      icon: "cut-diamond",
      rarity: "legendary",
      badge: true,
      on,
      where: { mark: "three_diamond" },
      en: ["Diamond Hands", "The first to line up three Diamonds."],
      fa: ["کوه نور", "اولین کسی که سه الماس را ردیف کرد."],
    },
    first_jackpot: {
      icon: "open-treasure-chest",
      rarity: "legendary",
      badge: true,
      on: "jackpot_won",
      en: ["Jackpot!", "The first to win from the jackpot."],
      fa: ["جک‌پات!", "اولین کسی که از جک‌پات برد."],
    },
  }),
};

export const strings = defineStrings({
  en: {
    "command.slots": "Spin the reels",
    "slots.pitch": "Three reels. Three Diamonds win the jackpot.",
    "slots.jackpot_won": "JACKPOT! {amount, number} cookies pour out.",
    "slots.pays": "Three: {three, number}×{two, plural, =0 {} other {\nTwo: #×}}",
    "slots.odds":
      "The reels return {returns, number, ::percent .00} of wagers. Besides, {feedPercent, number}% of each wager feeds the jackpot, up to {most, number}. Three Diamonds win all of it at a wager of {fullWager, number} or more, and a share below that.",
    "notice.jackpot_won": "{player} hit the jackpot for {amount, number} cookies!",
  },
  fa: {
    "command.slots": "چرخاندن اسلات",
    "slots.pitch": "سه قرقره؛ سه الماس جک‌پات را می‌برد.",
    "slots.jackpot_won": "جک‌پات! {amount, number} کلوچه سرازیر شد.",
    "slots.pays": "سه‌تا: {three, number} برابر{two, plural, =0 {} other {\nدوتا: # برابر}}",
    "slots.odds":
      "قرقره‌ها {returns, number, ::percent .00} شرط‌ها را برمی‌گردانند. جز این، {feedPercent, number}٪ هر شرط تا سقف {most, number} به جک‌پات می‌رود. سه الماس با شرط {fullWager, number} یا بیشتر همهٔ آن را می‌برد و با شرط کمتر به همان نسبت.",
    "notice.jackpot_won": "{player} {amount, number} کلوچه از جک‌پات برد!",
  },
});
