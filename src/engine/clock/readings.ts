import { z } from "zod";
import { DAY, MINUTE } from "../calendar.ts";
import { defineDocument } from "../documents.ts";

/** A reading is stored at most this often, so the true latest one may be this much later. */
export const READING_GAP = MINUTE;
/** Less than this is ordinary: a time server's nudge, or the difference between two machines. */
const TOLERANCE = 5 * MINUTE;
const LEAPS_KEPT = 30;

const Readings = z.object({
  latest: z.number(),
  /** The readings that came over a day after the one before. One of them may begin a wrong stretch. */
  leaps: z.array(z.number()),
  /** The last time that the clock was found to have gone back. */
  setBack: z.object({ from: z.number(), to: z.number() }).optional(),
});
export type Readings = z.output<typeof Readings>;

/** What the clock read when a realm was written to, from which a step back can be noticed. */
export const clockReadings = defineDocument({ kind: "clock", version: 1, schema: Readings });
export const CLOCK = "clock";

export const wentBack = (latest: number, now: number): boolean => now < latest - TOLERANCE;

/** Undefined while the stored reading is recent enough. */
export function withReading(before: Readings | undefined, now: number): Readings | undefined {
  if (!before) return { latest: now, leaps: [] };
  const { latest, leaps } = before;
  if (now < latest + READING_GAP) return undefined;
  const all = now > latest + DAY ? [...leaps, now].slice(-LEAPS_KEPT) : leaps;
  return { ...before, latest: now, leaps: all };
}
