import { defineFeature } from "../../chat/index.ts";
import { calendars, findFaults, openCalendar, turnCalendar } from "./calendar.ts";
import { endSale, readSale, startSale } from "./operations.ts";
import { announcers, saleScreen } from "./screens.ts";
import { settings } from "./settings.ts";
import { strings } from "./strings.ts";

export type { SaleEnded, SaleStarted } from "./calendar.ts";
export * from "./operations.ts";

export const sales = defineFeature({
  id: "sales",
  needs: ["shop", "push"],
  settings,
  strings,
  documents: [calendars],
  operations: [readSale, startSale, endSale, turnCalendar],
  chat: [saleScreen],
  announcers,
  open: openCalendar,
  audit: (ctx) => Promise.resolve(findFaults(ctx)),
});
