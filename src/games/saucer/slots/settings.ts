import { defineSettings, z } from "guildhall/sdk";
import { payReels, returnOf, SYMBOLS } from "./rules.ts";

const Times = z.int().nonnegative().max(1_000_000);

export const Machine = z.strictObject({
  symbols: z.record(
    z.enum(SYMBOLS),
    z.strictObject({
      weight: z
        .int()
        .positive()
        .describe("How often the symbol shows, against the others' weights."),
      three: Times.describe("What three of it return, in wagers."),
      two: Times.describe("What exactly two of it return, in wagers."),
    }),
  ),
  jackpot: z.strictObject({
    feedPercent: z
      .number()
      .min(0)
      .max(100)
      .describe("The share of each wager that goes into the jackpot."),
    most: z.int().nonnegative().describe("The jackpot grows no further than this."),
    fullWager: z.int().positive().describe("A smaller wager wins the jackpot in proportion."),
  }),
});

export const slotSettings = defineSettings({
  id: "slots",
  group: "saucer",
  labels: { "jackpot.most": { en: "Largest jackpot", fa: "سقف جک‌پات" } },
  schema: Machine,
  defaults: {
    symbols: {
      lemon: { weight: 7, three: 4, two: 0 },
      cherry: { weight: 6, three: 7, two: 1 },
      cookie: { weight: 4, three: 20, two: 1 },
      star: { weight: 2, three: 50, two: 2 },
      diamond: { weight: 1, three: 100, two: 3 },
    },
    jackpot: { feedPercent: 1, most: 400_000, fullWager: 1000 },
  },
  danger(machine) {
    // No wager returns more than the one that just wins the whole of a full jackpot.
    const { most, fullWager } = machine.jackpot;
    const best = returnOf(machine, (reels) => payReels(machine, reels, fullWager, most).payout);
    const percent = (100 * best.returned) / (best.staked * fullWager);
    if (percent < 100) return undefined;
    return `with a full jackpot, Slots would return ${percent.toFixed(1)}%, and drain the vault`;
  },
  names: () => ({
    "symbol.lemon": { en: "Lemon", fa: "لیمو" },
    "symbol.cherry": { en: "Cherry", fa: "گیلاس" },
    "symbol.cookie": { en: "Cookie", fa: "کلوچه" },
    "symbol.star": { en: "Star", fa: "ستاره" },
    "symbol.diamond": { en: "Diamond", fa: "الماس" },
  }),
});
