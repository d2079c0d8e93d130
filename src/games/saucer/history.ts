// What came up in a player's rounds. It is read from their events, so a wager stores nothing for it.
import type { EffectContext, Feature } from "guildhall/sdk";
import { readSettlements } from "./rounds.ts";

/** A command's ids run on without a gap, so a round's event is at most this far past its wager. */
const EVENT_WITHIN = 12;
/** Wagers whose ids are this close together are looked up in one read. */
const SAME_READ_WITHIN = 200;

interface RoundEvent {
  id: number;
  game: string;
  round: number;
  /** Only once it is settled. */
  shown?: string;
}

/** The player's rounds that opened or were settled just after each id, oldest first. */
async function roundsAfter(ctx: EffectContext, ids: number[]): Promise<RoundEvent[]> {
  const ranges: { after: number; until: number }[] = [];
  for (const id of ids.toSorted((a, b) => a - b)) {
    const last = ranges.at(-1);
    if (last && id - last.until < SAME_READ_WITHIN) last.until = id + EVENT_WITHIN;
    else ranges.push({ after: id, until: id + EVENT_WITHIN });
  }
  const rounds: RoundEvent[] = [];
  for (const range of ranges) {
    for (const { id, type, data } of await ctx.logs.eventsOf(ctx.player, range)) {
      if (type !== "round_opened" && type !== "round_settled") continue;
      rounds.push({ ...(JSON.parse(data) as RoundEvent), id });
    }
  }
  return rounds;
}

/** For each wager, what its round showed. An open round shows nothing. */
export const describeEntries: NonNullable<Feature["describeEntries"]> = async (ctx, entries) => {
  const wagers = entries.filter(({ reason }) => reason.startsWith("wager:"));
  const near = await roundsAfter(
    ctx,
    wagers.map(({ id }) => id),
  );
  const placed = wagers.flatMap(({ id: entry, reason }) => {
    const event = near.find(({ id, game }) => id > entry && reason === `wager:${game}`);
    return event && event.id <= entry + EVENT_WITHIN ? [{ ...event, entry }] : [];
  });

  const held = placed.filter(({ shown }) => shown === undefined).map(({ round }) => round);
  const ends = held.length > 0 ? await ctx.call(readSettlements, { rounds: held }) : [];
  const settled = [...near, ...(await roundsAfter(ctx, ends))].filter(({ shown }) => shown);
  return new Map(
    placed.flatMap(({ entry, round, game }) => {
      const shown = settled.find((each) => each.round === round && each.game === game)?.shown;
      return shown ? [[entry, shown]] : [];
    }),
  );
};
