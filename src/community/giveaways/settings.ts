import { defineSettings, z } from "guildhall/sdk";

export const giveawayMenu = defineSettings({
  id: "giveaway_menu",
  labels: { shown: { en: "Show giveaways in menus", fa: "نمایش قرعه‌کشی‌ها در منوها" } },
  schema: z.strictObject({
    shown: z
      .boolean()
      .describe("Members see its page and its commands. Starting one turns this on."),
  }),
  defaults: { shown: false },
});
