import { scaleBundle } from "../content/bundles.ts";
import type { ProgressionWrites } from "./context.ts";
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
  for (const { id, where, gives, per } of ctx.content.payoutsOn.get(type) ?? []) {
    if (!matches(where, data)) continue;
    const times = per === undefined ? 1 : Math.max(0, data[per] as number);
    await ctx.give(times === 1 ? gives : scaleBundle(gives, times), {
      subject,
      reason: `earned:${id}`,
    });
  }
}
