import type { ProgressionWrites } from "./context.ts";
import { MINT } from "../ledger/accounts.ts";
import { BALANCE_LIMIT } from "../content/parts.ts";
import { kindOf } from "../ledger/subjects.ts";
import { matches, type GameEvent } from "./events.ts";

/** A player who was deleted and came back joins, and climbs their old levels, a second time. */
async function wasPaidBefore(
  ctx: ProgressionWrites,
  { type, subject, data }: GameEvent,
): Promise<boolean> {
  if (type !== "joined" && type !== "level_reached") return false;
  const { earlierLevel = 0 } = await ctx.subject(subject);
  return earlierLevel >= Number(data.level ?? 1);
}

/** Mints what the content pays a player for an event. */
export async function payFor(ctx: ProgressionWrites, event: GameEvent): Promise<void> {
  const { type, subject, data } = event;
  if (kindOf(subject) !== "player" || (await wasPaidBefore(ctx, event))) return;
  for (const { id, where, pay, xp, per } of ctx.content.payoutsOn.get(type) ?? []) {
    if (!matches(where, data)) continue;
    const times = per === undefined ? 1 : Math.max(0, data[per] as number);
    // The cap is one above the limit: still a safe integer, and one that the ledger refuses.
    const scale = (each: number): number => Math.min(Math.floor(each * times), BALANCE_LIMIT + 1);
    for (const [currency, each] of Object.entries(pay)) {
      const reason = `earned:${id}`;
      await ctx.transfer({ from: MINT, to: subject, currency, amount: scale(each), reason });
    }
    ctx.addXp(scale(xp), subject);
  }
}
