import { defineFeature } from "guildhall/sdk";
import { passCommands } from "./chat.ts";
import { demo } from "./demo.ts";
import { claimPass, inspectPasses, openWithUsedItem, readPasses } from "./operations.ts";
import { simulate } from "./simulate.ts";
import { strings } from "./strings.ts";

/** Progress is the engine's, and lies on the player. */
export const passes = defineFeature({
  id: "passes",
  needs: ["inbox"],
  isUsed: (content) => content.passes.size > 0,
  strings,
  operations: [readPasses, claimPass, inspectPasses],
  reactions: { item_used: openWithUsedItem },
  chat: passCommands,
  simulate,
  demo,
});
