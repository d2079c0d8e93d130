import { defineSettings, z } from "guildhall/sdk";

const Share = z.number().min(0).max(100);

export const saucerSettings = defineSettings({
  id: "saucer",
  labels: {
    leastWager: { en: "Smallest wager", fa: "کمترین شرط" },
    "vaultLimit.wagerPercent": {
      en: "Largest wager, as a share of the vault",
      fa: "بیشترین شرط، به نسبت خزانه",
    },
    "vaultLimit.winPercent": {
      en: "Largest win, as a share of the vault",
      fa: "بیشترین برد، به نسبت خزانه",
    },
  },
  schema: z
    .strictObject({
      leastWager: z.int().positive().describe("The smallest wager in every game."),
      mostWager: z.int().nonnegative().describe("The table limit on an opening wager. 0 is off."),
      vaultLimit: z
        .strictObject({ wagerPercent: Share, winPercent: Share })
        .describe(
          "A wager above the presets may stake, and may win, only these shares of the free vault. 0 is off.",
        ),
      presets: z.array(z.int().positive()).min(1).max(5).describe("The wagers that get a button."),
    })
    .refine(
      ({ leastWager, mostWager }) => mostWager === 0 || mostWager >= leastWager,
      "mostWager cannot be under leastWager",
    ),
  defaults: {
    leastWager: 10,
    mostWager: 0,
    vaultLimit: { wagerPercent: 2, winPercent: 20 },
    presets: [10, 50, 100, 500, 1000],
  },
});
