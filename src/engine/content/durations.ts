import { z } from "zod";
import { DAY, HOUR, MINUTE, SECOND } from "../../common/calendar.ts";

const UNITS: Record<string, number> = { s: SECOND, m: MINUTE, h: HOUR, d: DAY };

export const Duration = z
  .string("a length of time looks like 30s, 20m, 6h or 7d")
  .regex(/^[1-9]\d{0,5} ?[smhd]$/, "a length of time looks like 30s, 20m, 6h or 7d");

export const millisecondsOf = (duration: string): number =>
  parseInt(duration) * (UNITS[duration.slice(-1)] ?? NaN);
