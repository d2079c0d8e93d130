import { defineFeature } from "../../chat/index.ts";
import { deleteForPlayer, deleteOwn } from "./deletion.ts";
import { downloadData } from "./download.ts";
import { setFrozen } from "./freeze.ts";
import { screens } from "./screens.ts";
import { strings } from "./strings.ts";
import { sweepTraces } from "./sweep.ts";

export { deleteForPlayer, setFrozen };

export const safety = defineFeature({
  id: "safety",
  content: { events: { player_deleted: {} } },
  strings,
  operations: [setFrozen, downloadData, deleteOwn, deleteForPlayer, sweepTraces],
  chat: screens,
});
