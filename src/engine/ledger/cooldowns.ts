import { SECOND } from "../../common/calendar.ts";
import { Refusal, waitUntil } from "../../common/refusal.ts";
import type { Subject } from "./subjects.ts";

/**
 * When an action may next be used; undefined when it may be now. Only the last use is stored, so
 * a changed setting applies at once.
 */
export function readyAt(
  subject: Subject,
  action: string,
  seconds: number,
  now: number,
): number | undefined {
  const lastUsed = subject.used[action];
  if (lastUsed === undefined) return undefined;
  // A last use in the future was stored by a clock that ran ahead.
  const ready = Math.min(lastUsed, now) + seconds * SECOND;
  return ready > now ? ready : undefined;
}

export const cooldownRefusal = (action: string, retryAt: number, now: number): Refusal =>
  new Refusal("cooldown", { action, ...waitUntil(retryAt, now) });
