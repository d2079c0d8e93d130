import { defineSettings, z, type Text } from "guildhall/sdk";
import { BETS, pocketsOf, WHEEL, type Bet } from "./rules.ts";

export const BET_NAMES: Record<Bet, Text> = {
  red: { en: "Red", fa: "قرمز" },
  black: { en: "Black", fa: "سیاه" },
  odd: { en: "Odd", fa: "فرد" },
  even: { en: "Even", fa: "زوج" },
  zero: { en: "Zero", fa: "صفر" },
};

export const rouletteSettings = defineSettings({
  id: "roulette",
  group: "saucer",
  schema: z.strictObject({
    pays: z
      .record(z.enum(BETS), z.int().positive().max(1000))
      .describe("What the bet wins, to one."),
  }),
  defaults: { pays: { red: 1, black: 1, odd: 1, even: 1, zero: 35 } },
  danger({ pays }) {
    const losing = BETS.find((bet) => pocketsOf(bet) * (pays[bet] + 1) >= WHEEL.length);
    return losing && `a bet on ${losing} would return 100% or more, and drain the vault`;
  },
  names: () => Object.fromEntries(BETS.map((bet) => [`bet.${bet}`, BET_NAMES[bet]])),
});
