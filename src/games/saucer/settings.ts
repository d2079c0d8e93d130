import { defineSettings, z } from "guildhall/sdk";

export const saucerSettings = defineSettings({
  id: "saucer",
  labels: { leastWager: { en: "Smallest wager", fa: "کمترین شرط" } },
  schema: z
    .strictObject({
      leastWager: z.int().positive().describe("The smallest wager in every game."),
      mostWager: z.int().nonnegative().describe("The table limit on an opening wager. 0 is off."),
      presets: z.array(z.int().positive()).min(1).max(5).describe("The wagers that get a button."),
    })
    .refine(
      ({ leastWager, mostWager }) => mostWager === 0 || mostWager >= leastWager,
      "mostWager cannot be under leastWager",
    ),
  defaults: { leastWager: 10, mostWager: 0, presets: [10, 50, 100, 500, 1000] },
});
