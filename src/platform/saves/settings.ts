import { defineSettings, z } from "guildhall/sdk";

export const saveSettings = defineSettings({
  id: "cloud_saves",
  schema: z.strictObject({
    slots: z.int().min(0).max(100).describe("How many saves one player may keep. 0 allows none."),
    totalSlots: z.int().min(0).describe("How many saves all of a realm's players may keep."),
    // A request's body is 256 KiB at most.
    maxKib: z.int().min(1).max(250).describe("The most that one save may take as JSON, in KiB."),
    kibPerMinute: z
      .int()
      .min(250)
      .max(100_000)
      .describe("How much one player may save in a minute, in KiB."),
  }),
  defaults: { slots: 10, totalSlots: 100_000, maxKib: 64, kibPerMinute: 2048 },
  // They decide how much of the operator's disk a realm takes.
  fileOnly: ["slots", "totalSlots", "maxKib", "kibPerMinute"],
});
