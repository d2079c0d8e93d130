import { defineFeature } from "guildhall/sdk";
import { calendars, checkDeepestCuts, deepestPrices, findFaults } from "./calendar.ts";
import { openCalendar, turnCalendar } from "./calendar.ts";
import { endSale, readSale, startSale } from "./operations.ts";
import { announcers, saleScreen } from "./chat/commands.ts";
import { saleSettings } from "./settings.ts";
import { saleCommand } from "./chat/staff.ts";
import { strings } from "./strings.ts";
import { demo } from "./demo.ts";

export type { SaleEnded, SaleStarted } from "./calendar.ts";
export * from "./operations.ts";

export const sales = defineFeature({
  id: "sales",
  optional: true,
  needs: ["shop", "push", "recurring_sales"],
  settings: saleSettings,
  strings,
  documents: [calendars],
  privacy: { impersonal: [calendars] },
  operations: [readSale, startSale, endSale, turnCalendar],
  chat: [saleScreen, saleCommand],
  announcers,
  open: openCalendar,
  economy: (content) => ({ salePrices: deepestPrices(content) }),
  check: checkDeepestCuts,
  audit: (ctx) => Promise.resolve(findFaults(ctx)),
  demo,
});
