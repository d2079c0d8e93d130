import { defineFeature } from "../../chat/index.ts";
import { readPlayer } from "../../engine/index.ts";
import { savePlayer } from "./players.ts";

export { savePlayer };

export const profile = defineFeature({
  id: "profile",
  needs: ["shop", "achievements"],
  operations: [readPlayer, savePlayer],
});
