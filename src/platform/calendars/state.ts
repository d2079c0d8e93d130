import { defineDocument, timesAt, z } from "guildhall/sdk";

const LastClaim = z.object({
  /** The realm's day on which it was made. */
  day: z.int(),
  /** The calendar's day that it paid, from 1. */
  count: z.int(),
  /** It was the last day of a calendar that does not repeat. */
  finished: z.boolean(),
});
export type LastClaim = z.output<typeof LastClaim>;

/** By the player's id, and in that by calendar. */
export const calendarClaims = defineDocument({
  kind: "built_in_calendar_claims",
  version: 1,
  schema: z.record(z.string(), LastClaim),
  correctClock: timesAt({ days: ["*.day"] }),
});
