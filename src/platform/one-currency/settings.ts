import { defineSettings, z } from "guildhall/sdk";

export const oneCurrencySettings = defineSettings({
  id: "one_currency",
  group: "currencies",
  labels: {
    enabled: { en: "One currency for everything", fa: "یک ارز برای همه‌چیز" },
    daily: { en: "Daily reward, with one currency", fa: "پاداش روزانه، با یک ارز" },
  },
  schema: z.strictObject({
    enabled: z
      .boolean()
      .describe(
        "The daily, the shop and the games of chance share one currency, which can be given and never bought. No balance is converted.",
      ),
    daily: z
      .int()
      .min(1)
      .max(10 ** 9)
      .describe("For the first day in a row. It grows to twice that on the seventh."),
  }),
  defaults: { enabled: false, daily: 500 },
});
