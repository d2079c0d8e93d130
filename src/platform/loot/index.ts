import { defineFeature } from "guildhall/sdk";
import { odds } from "./chat.ts";
import { inspectLoot, readLoot, readOwnOdds } from "./operations.ts";
import { simulate } from "./simulate.ts";
import { strings } from "./strings.ts";

export { describeOdds, tablesIn } from "./chat.ts";

export const loot = defineFeature({
  id: "loot",
  isUsed: (content) => content.loot.size > 0,
  strings,
  operations: [readLoot, readOwnOdds, inspectLoot],
  chat: [odds],
  simulate,
});
