/** The number of the day of the last claim, and how many claims it brought the streak to. */
export interface Streak {
  readonly day: number;
  readonly count: number;
}

/**
 * A streak of one claim a day, as it stands today. A whole day with no claim ends it, unless
 * `missed` is `continue`.
 */
export const streakOn = (
  today: number,
  { day, count }: Streak,
  missed: "restart" | "continue" = "restart",
): { count: number; claimed: boolean } => ({
  count: missed === "continue" || day >= today - 1 ? count : 0,
  // A change of time zone can put the last claim on a later date than today.
  claimed: day >= today,
});
