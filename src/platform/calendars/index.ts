import { defineFeature } from "guildhall/sdk";
import { calendarCommands } from "./chat.ts";
import { demo } from "./demo.ts";
import { claimCalendar, inspectCalendars, readCalendars } from "./operations.ts";
import { simulate } from "./simulate.ts";
import { calendarClaims } from "./state.ts";
import { strings } from "./strings.ts";

export { claimCalendar };

export const calendars = defineFeature({
  id: "calendars",
  isUsed: (content) => content.calendars.size > 0,
  strings,
  documents: [calendarClaims],
  privacy: { kept: [calendarClaims] },
  operations: [readCalendars, claimCalendar, inspectCalendars],
  chat: calendarCommands,
  simulate,
  demo,
});
