import { streakOn } from "guildhall/rules";
import type { RewardCalendar } from "../../../engine/index.ts";
import type { LastClaim } from "../state.ts";

export interface Standing {
  status: "ready" | "claimed" | "finished";
  /** How many days of this round have been claimed. */
  claimedDays: number;
}

export function standingIn(
  { days, repeats, missed }: RewardCalendar,
  last: LastClaim | undefined,
  today: number,
): Standing {
  if (!last) return { status: "ready", claimedDays: 0 };
  // Whoever finished it missed no day, and goes on from there if it gains more.
  const { count, claimed } = streakOn(today, last, last.finished ? "continue" : missed);
  const claimedDays = Math.min(count, days.length);
  if (!repeats && last.count >= days.length)
    return { status: "finished", claimedDays: days.length };
  if (claimed) return { status: "claimed", claimedDays };
  return { status: "ready", claimedDays: claimedDays % days.length };
}
