import { defineFeature, defineStrings } from "guildhall/sdk";
import { acceptBatch, reportEvent, reportEvents } from "./events.ts";
import { audit, readContentSchema, readPhrasebook, readRealm } from "./operations.ts";

export const realm = defineFeature({
  id: "realm",
  needs: ["player_reports"],
  strings: defineStrings({
    en: {
      "refusal.invalid_event":
        "“{type}” is not an event that this realm’s own content declares. Among those are: {known}",
      "refusal.forbidden.event":
        "Reporting “{type}” needs an API key. A player may report only an event that the content marks with “from: player”.",
    },
    fa: {
      "refusal.invalid_event":
        "رویداد «{type}» در محتوای خودِ این قلمرو تعریف نشده است. از رویدادهای آن: {known}",
      "refusal.forbidden.event":
        "گزارش «{type}» کلید API می‌خواهد. بازیکن فقط رویدادی را می‌تواند گزارش کند که در محتوا «from: player» دارد.",
    },
  }),
  innerCommands: [acceptBatch],
  operations: [readRealm, readPhrasebook, readContentSchema, audit, reportEvent, reportEvents],
});
