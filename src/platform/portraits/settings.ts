import { defineSettings, z } from "guildhall/sdk";

export const portraitSettings = defineSettings({
  id: "portraits",
  group: "realm",
  labels: { level: { en: "Level needed to upload an image", fa: "سطح لازم برای بارگذاری عکس" } },
  schema: z.strictObject({
    level: z.int().positive().describe("From this level, a player who is not premium may upload."),
  }),
  defaults: { level: 25 },
});
