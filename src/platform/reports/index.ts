import { defineFeature, defineStrings } from "guildhall/sdk";
import { listSuspects } from "./staff.ts";
import { recentReports } from "./state.ts";

export { noteReport } from "./noting.ts";

export const playerReports = defineFeature({
  id: "player_reports",
  strings: defineStrings({
    en: { "feature.player_reports": "Reports from players" },
    fa: { "feature.player_reports": "گزارش‌های بازیکنان" },
  }),
  documents: [recentReports],
  privacy: { own: [recentReports] },
  operations: [listSuspects],
  isUsed: ({ eventRules }) => [...eventRules.values()].some(({ from }) => from === "player"),
});
