import { defineFeature } from "../../chat/index.ts";
import { calendars, checkDeepestCuts, findFaults, openCalendar, turnCalendar } from "./calendar.ts";
import { endSale, readSale, startSale } from "./operations.ts";
import { announceRuns, awaitNextRun, readRecurringSales } from "./recurring.ts";
import { announcers, saleScreen } from "./screens.ts";
import { saleSettings } from "./settings.ts";
import { saleCommand } from "./staff-screen.ts";
import { strings } from "./strings.ts";

export type { SaleEnded, SaleStarted } from "./calendar.ts";
export type { RunStarted } from "./recurring.ts";
export * from "./operations.ts";

export const sales = defineFeature({
  id: "sales",
  needs: ["shop", "push"],
  settings: saleSettings,
  strings,
  documents: [calendars],
  privacy: { impersonal: [calendars] },
  operations: [readSale, startSale, endSale, turnCalendar, readRecurringSales, announceRuns],
  chat: [saleScreen, saleCommand],
  announcers,
  async open(ctx) {
    await openCalendar(ctx);
    awaitNextRun(ctx);
  },
  check: checkDeepestCuts,
  audit: (ctx) => Promise.resolve(findFaults(ctx)),
});
