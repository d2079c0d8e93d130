import { defineSettings, z } from "guildhall/sdk";

export const portraitSettings = defineSettings({
  id: "portraits",
  schema: z.strictObject({
    level: z.int().positive().describe("From this level, a player who is not premium may upload."),
  }),
  defaults: { level: 25 },
});
