import { z } from "zod";
import { defineSettings } from "../../engine/index.ts";

export const saucerSettings = defineSettings({
  id: "saucer",
  schema: z.strictObject({
    leastWager: z.int().positive().describe("The smallest wager in every game."),
    presets: z.array(z.int().positive()).min(1).max(5).describe("The wagers that get a button."),
  }),
  defaults: { leastWager: 10, presets: [10, 50, 100, 500, 1000] },
});
