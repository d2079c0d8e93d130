import { defineFeature, defineStrings } from "guildhall/sdk";
import { acceptBatch, reportEvent, reportEvents } from "./events.ts";
import { audit, readContentSchema, readPhrasebook, readRealm } from "./operations.ts";

export const realm = defineFeature({
  id: "realm",
  strings: defineStrings({
    en: {
      "refusal.invalid_event":
        "“{type}” is not an event that this realm’s own content declares. Among those are: {known}",
    },
    fa: {
      "refusal.invalid_event":
        "رویداد «{type}» در محتوای خودِ این قلمرو تعریف نشده است. از رویدادهای آن: {known}",
    },
  }),
  innerCommands: [acceptBatch],
  operations: [readRealm, readPhrasebook, readContentSchema, audit, reportEvent, reportEvents],
});
