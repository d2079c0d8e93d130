import { defineStrings, type ContentSource } from "guildhall/sdk";
import { feats } from "../cookies/index.ts";

const on = "round_settled";
const zero = { game: "roulette", mark: "green" };

export const content: ContentSource = {
  achievements: feats("roulette", {
    zero_hero: {
      icon: "bullseye",
      rarity: "epic",
      on,
      where: { ...zero, outcome: "win" },
      en: ["Zero to Hero", "Win a bet on zero."],
      fa: ["از صفر تا صد", "روی صفر شرط ببندید و ببرید."],
    },
    green_with_envy: {
      icon: "blackball",
      rarity: "uncommon",
      on,
      where: { ...zero, outcome: "loss" },
      en: ["Green with Envy", "Lose a bet because the ball fell on zero."],
      fa: ["امان از صفر", "توپ روی صفر بیفتد و ببازید."],
    },
    first_zero: {
      icon: "on-target",
      rarity: "legendary",
      badge: true,
      hidden: true,
      on,
      where: { ...zero, outcome: "win" },
      en: ["Something from Nothing", "The first to win a bet on zero."],
      fa: ["از هیچ، همه‌چیز", "اولین کسی که روی صفر برد."],
    },
  }),
};

export const strings = defineStrings({
  en: {
    "command.roulette": "Bet on a colour, a number, a dozen and more",
    "roulette.pitch": "A European wheel: bet on a colour, or on your lucky number.",
    "roulette.spinning": "🎡 The wheel spins…",
    "roulette.slowing": "⚪ The ball rattles from pocket to pocket…",
    "roulette.landed":
      "The ball lands on {number, number}{colour, select, red {, red} black {, black} other {}}.",
    "roulette.odds":
      "The wheel has 37 pockets, 0 to 36. On zero, every other bet loses. Low is 1 to 18, and High is 19 to 36.",
    "roulette.kind":
      "{kind, select, number {A number} dozen {A dozen} column {A column} other {{bet}}}",
    "roulette.several": "You placed {count, number} bets.",
    "roulette.pays":
      "Pays {pays, number} to 1\nWins {pockets, number} in 37\nReturns {returns, number, ::percent .00}",
  },
  fa: {
    "command.roulette": "شرط روی رنگ، عدد، دوجین و جز آن",
    "roulette.pitch": "چرخ اروپایی: روی یک رنگ یا عدد شانستان شرط ببندید.",
    "roulette.spinning": "🎡 چرخ می‌چرخد…",
    "roulette.slowing": "⚪ توپ از این خانه به آن خانه می‌پرد…",
    "roulette.landed":
      "توپ روی {number, number}{colour, select, red { قرمز} black { سیاه} other {}} ایستاد.",
    "roulette.odds":
      "چرخ ۳۷ خانه دارد، از ۰ تا ۳۶. با صفر، همهٔ شرط‌های دیگر می‌بازند. نیمهٔ اول ۱ تا ۱۸ است و نیمهٔ دوم ۱۹ تا ۳۶.",
    "roulette.kind":
      "{kind, select, number {یک عدد} dozen {یک دوجین} column {یک ستون} other {{bet}}}",
    "roulette.several": "{count, number} شرط بستید.",
    "roulette.pays":
      "{pays, number} به ۱ می‌دهد\n{pockets, number} از ۳۷ می‌برد\nبازگشت {returns, number, ::percent .00}",
  },
});
