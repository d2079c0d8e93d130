import { defineFeature } from "guildhall/sdk";
import { claimQuest, readQuests } from "./operations.ts";
import { questScreens } from "./chat.ts";
import { strings } from "./strings.ts";
import { simulate } from "./simulate.ts";

export const quests = defineFeature({
  id: "quests",
  content: { events: { quest_claimed: { quest: "string", every: "string" } } },
  strings,
  operations: [readQuests, claimQuest],
  chat: questScreens,
  simulate,
});
