import { defineSettings, z, type Text } from "guildhall/sdk";
import { kindOf, KINDS, NUMBERS, pocketsOf, SPOTS, WHEEL, type Spot } from "./rules/wheel.ts";

const inPersian = (number: string): string =>
  number.replace(/\d/g, (digit) => "۰۱۲۳۴۵۶۷۸۹".charAt(Number(digit)));

const BET_NAMES = {
  red: { en: "Red", fa: "قرمز" },
  black: { en: "Black", fa: "سیاه" },
  odd: { en: "Odd", fa: "فرد" },
  even: { en: "Even", fa: "زوج" },
  zero: { en: "Zero", fa: "صفر" },
  low: { en: "Low", fa: "نیمهٔ اول" },
  high: { en: "High", fa: "نیمهٔ دوم" },
  dozen1: { en: "First dozen", fa: "دوجین اول" },
  dozen2: { en: "Second dozen", fa: "دوجین دوم" },
  dozen3: { en: "Third dozen", fa: "دوجین سوم" },
  column1: { en: "First column", fa: "ستون اول" },
  column2: { en: "Second column", fa: "ستون دوم" },
  column3: { en: "Third column", fa: "ستون سوم" },
  ...Object.fromEntries(NUMBERS.map((number) => [number, { en: number, fa: inPersian(number) }])),
} satisfies Record<Spot, Text>;

export const nameOf = (spot: Spot): Text => (BET_NAMES as Record<string, Text>)[spot] as Text;

export const rouletteSettings = defineSettings({
  id: "roulette",
  group: "saucer",
  schema: z.strictObject({
    pays: z
      .record(z.enum(KINDS), z.int().positive().max(1000))
      .describe("What the bet wins, to one."),
  }),
  defaults: {
    pays: {
      ...{ red: 1, black: 1, odd: 1, even: 1, zero: 35 },
      ...{ low: 1, high: 1, dozen: 2, column: 2, number: 35 },
    },
  },
  danger({ pays }) {
    const losing = SPOTS.find((spot) => pocketsOf(spot) * (pays[kindOf(spot)] + 1) >= WHEEL.length);
    return losing && `a bet on ${losing} would return 100% or more, and drain the vault`;
  },
  names: () => Object.fromEntries(SPOTS.map((spot) => [`bet.${spot}`, nameOf(spot)])),
});
