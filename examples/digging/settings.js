import { defineSettings, z } from "guildhall/sdk";

export const settings = defineSettings({
  id: "digging",
  schema: z.strictObject({
    mostCoins: z.int().min(1).max(1000).describe("The most that one find is worth."),
    restSeconds: z.int().min(1).describe("The wait between two digs."),
  }),
  defaults: { mostCoins: 20, restSeconds: 600 },
  labels: { mostCoins: "Largest find", restSeconds: "Rest between digs" },
});
