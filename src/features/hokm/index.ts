import { defineFeature } from "../../chat/index.ts";
import { content } from "./content.ts";
import { hokmSettings } from "./settings.ts";
import { strings } from "./strings.ts";

export { RANKS } from "./rules/ranks.ts";
export type { Face, HokmNotices, LobbyView, Online, QueueView } from "./schemas.ts";
export type { RecordView, Reward, TableView } from "./schemas.ts";

export const hokm = defineFeature({
  id: "hokm",
  needs: ["currencies", "achievements", "leaderboards"],
  content,
  settings: hokmSettings,
  strings,
});
