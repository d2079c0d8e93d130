import { defineFeature } from "guildhall/sdk";
import { setupCommand } from "./chat.ts";
import { changeSetup, readSetup } from "./operations.ts";
import { strings } from "./strings.ts";

export const setup = defineFeature({
  id: "setup",
  needs: ["settings"],
  strings,
  operations: [readSetup, changeSetup],
  chat: [setupCommand],
});
