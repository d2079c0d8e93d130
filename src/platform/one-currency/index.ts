import { defineFeature, defineStrings } from "guildhall/sdk";
import { daily } from "./daily.ts";
import { DAILY_CALENDAR, inOneCurrency } from "./rewriting.ts";
import { oneCurrencySettings } from "./settings.ts";

export const oneCurrency = defineFeature({
  id: "one_currency",
  needs: ["currencies", "calendars", "shop"],
  settings: oneCurrencySettings,
  rewriteContent: inOneCurrency,
  isUsed: ({ calendars }) => calendars.has(DAILY_CALENDAR),
  strings: defineStrings({
    en: {
      "feature.one_currency": "Daily reward",
      "one_currency.daily": "Collect today’s reward",
      "one_currency.claimed": "You collected {money}.",
      "one_currency.day": "Day {day, number} of {week, number} in a row",
      "one_currency.held": "You have {money}.",
    },
    fa: {
      "feature.one_currency": "پاداش روزانه",
      "one_currency.daily": "گرفتن پاداش امروز",
      "one_currency.claimed": "{money} گرفتید.",
      "one_currency.day": "روز {day, number} از {week, number} روز پیاپی",
      "one_currency.held": "{money} دارید.",
    },
  }),
  chat: [daily],
});
