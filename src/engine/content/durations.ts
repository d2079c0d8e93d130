import { z } from "zod";
import { DAY, HOUR, MINUTE, SECOND } from "../../common/calendar.ts";
import type { Params } from "../../common/refusal.ts";

const UNITS: Record<string, number> = { s: SECOND, m: MINUTE, h: HOUR, d: DAY };

export const Duration = z
  .string("a length of time looks like 30s, 20m, 6h or 7d")
  .regex(/^[1-9]\d{0,5} ?[smhd]$/, "a length of time looks like 30s, 20m, 6h or 7d");

export const millisecondsOf = (duration: string): number =>
  parseInt(duration) * (UNITS[duration.slice(-1)] ?? NaN);

/** For what staff type: a length outside the bounds is refused in a sentence of their language. */
export function durationBetween(least: string, most: string): z.ZodString {
  const failing = (problem: string, bound: string): { error: string; params: Params } => ({
    error: `give from ${least} to ${most}`,
    params: { problem, wait: millisecondsOf(bound) / SECOND },
  });
  return Duration.refine(
    (length) => millisecondsOf(length) >= millisecondsOf(least),
    failing("too_brief", least),
  ).refine(
    (length) => millisecondsOf(length) <= millisecondsOf(most),
    failing("too_lengthy", most),
  );
}
