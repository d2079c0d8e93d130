import { defineSettings, z } from "guildhall/sdk";

export const lotteryMenu = defineSettings({
  id: "lottery_menu",
  labels: { shown: { en: "Show the lottery in menus", fa: "نمایش بخت‌آزمایی در منوها" } },
  schema: z.strictObject({
    shown: z.boolean().describe("Members see its page and its command. Starting it turns this on."),
  }),
  defaults: { shown: false },
});
