import type { LedgerWrites, LedgerReads } from "./context.ts";
import { subjects, type Subject } from "./subjects.ts";

/** Kept on the subject, whom nearly every command writes anyway, so a tally adds no document. */
export type DailyTally = NonNullable<Subject["tallies"]>[string];

/**
 * Today's tally. A new day starts from the pending amounts, and an earlier day never restarts it.
 */
export function tallyOf({ today }: LedgerReads, { tallies }: Subject, name: string): DailyTally {
  const kept = tallies?.[name];
  if (kept && kept.day >= today.number) return kept;
  const total = Object.values(kept?.pending ?? {}).reduce((sum, amount) => sum + amount, 0);
  return { ...kept, day: today.number, total };
}

export async function changeTally(
  ctx: LedgerWrites,
  name: string,
  change: (tally: DailyTally) => DailyTally,
  key = ctx.self,
): Promise<void> {
  const subject = await ctx.subject(key);
  const tallies = { ...subject.tallies, [name]: change(tallyOf(ctx, subject, name)) };
  ctx.put(subjects, key, { ...subject, tallies });
}
