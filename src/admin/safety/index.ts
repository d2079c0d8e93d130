import { defineFeature } from "guildhall/sdk";
import { deleteForPlayer, deleteOwn } from "./deletion.ts";
import { downloadData } from "./download.ts";
import { setFrozen } from "./freeze.ts";
import { clearIdleGuest, guestSettings, watchGuest } from "./idle-guests.ts";
import { screens } from "./chat.ts";
import { strings } from "./strings.ts";
import { sweepTraces } from "./sweep.ts";

export { setFrozen };
export { firstUnswept } from "./sweep.ts";

export const safety = defineFeature({
  id: "safety",
  content: { events: { player_deleted: {} } },
  settings: guestSettings,
  strings,
  operations: [setFrozen, downloadData, deleteOwn, deleteForPlayer, sweepTraces, clearIdleGuest],
  reactions: { built_in_guest_created: watchGuest },
  chat: screens,
});
