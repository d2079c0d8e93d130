import { z } from "zod";
import { DAY, MINUTE } from "../../common/calendar.ts";
import { defineStored } from "../ledger/storage/documents.ts";

/** A reading is stored at most this often, so the true latest one may be this much later. */
export const READING_GAP = MINUTE;
/** Less than this is ordinary: a time server's nudge, or the difference between two machines. */
const TOLERANCE = 5 * MINUTE;
const LEAPS_KEPT = 30;
/** A realm whose readings span less than this may have begun under a clock that ran ahead. */
const SHORT_HISTORY = 7 * DAY;

const Readings = z.object({
  first: z.number(),
  latest: z.number(),
  /** The readings that came over a day after the one before. One of them may begin a wrong stretch. */
  leaps: z.array(z.object({ at: z.number(), length: z.number() })),
  /** The last time that the clock was found to have gone back. */
  setBack: z.object({ from: z.number(), to: z.number() }).optional(),
});
export type Readings = z.output<typeof Readings>;

/** What the clock read when a realm was written to, from which a step back can be noticed. */
export const clockReadings = defineStored({ kind: "built_in_clock", version: 1, schema: Readings });
export const CLOCK = "built_in_clock";

export const wentBack = (latest: number, now: number): boolean => now < latest - TOLERANCE;

/**
 * Whether the clock has gone back because it ran ahead before. A step back that is far longer than
 * any leap ahead means that the clock is wrong now, and then the stored times must stay as they are.
 */
export function wasCorrected({ first, latest, leaps }: Readings, now: number): boolean {
  if (!wentBack(latest, now)) return false;
  const leapt = leaps.reduce((sum, { at, length }) => (at > now ? sum + length : sum), 0);
  return latest - now <= leapt + DAY || latest - first < SHORT_HISTORY;
}

/** Undefined while the stored reading is recent enough. */
export function withReading(before: Readings | undefined, now: number): Readings | undefined {
  if (!before) return { first: now, latest: now, leaps: [] };
  const { latest, leaps } = before;
  if (now < latest + READING_GAP) return undefined;
  const length = now - latest;
  const all = length > DAY ? [...leaps, { at: now, length }].slice(-LEAPS_KEPT) : leaps;
  return { ...before, latest: now, leaps: all };
}
