// After a deletion, the logs are gone through a stretch at a time, outside the writer.
import { setImmediate as nextTurn } from "node:timers/promises";
import { command, effect, FORMER_PLAYER, Nothing, z, type Command } from "guildhall/sdk";
import type { CommandContext, Effect, QueryContext } from "guildhall/sdk";
import { staffLog, staffLogOf, timers } from "../../engine/index.ts";
import { blankOut, reworderOf } from "./rules/rewording.ts";

/** The ids that one statement looks at. */
export const WINDOW = 10_000;
const TIMER = "erase ";
const STEPS_AT_ONCE = 100;
const ACTIONS_AT_ONCE = 500;
/** Where the staff log has the two names of a renaming. */
const NAMING = ["name", "was"];

/** It lives in the timer's input, so the texts go when the timer does. */
const Sweep = z.strictObject({
  player: z.string(),
  texts: z.array(z.string()),
  /** The id and the moment of the deletion. Nothing later is touched. */
  until: z.int(),
  at: z.number(),
  /** How far the log, the replies and the staff log are done. Null when one is done whole. */
  log: z.int(),
  replies: z.number().nullable(),
  actions: z.int().nullable(),
});
export type Sweep = z.output<typeof Sweep>;

export function scheduleSweep(ctx: CommandContext, input: Sweep): void {
  ctx.schedule(TIMER + input.until, { at: ctx.now, command: sweepTraces, input });
}

/** The first id from which the logs may still hold a deleted player's traces. */
export async function firstUnswept(ctx: QueryContext): Promise<number | undefined> {
  let first: number | undefined;
  for (let after: string | undefined = TIMER; after?.startsWith(TIMER);) {
    const ids: string[] = await ctx.scan(timers, { after, limit: ACTIONS_AT_ONCE });
    for (const timer of await ctx.getMany(timers, ids)) {
      if (timer?.command !== sweepTraces.name) continue;
      const { log, until } = Sweep.parse(timer.input);
      if (log < until) first = Math.min(first ?? Infinity, log + 1);
    }
    after = ids.at(-1);
  }
  return first;
}

/** What staff did, and why, stays on record; the name goes. Returns how far it came. */
async function rewordActions(ctx: CommandContext, sweep: Sweep): Promise<number | null> {
  if (sweep.actions === null) return null;
  const after = { sort: -sweep.actions, id: "~" };
  const rows = await ctx.list(staffLogOf(sweep.player), { after, limit: ACTIONS_AT_ONCE });
  const ids = rows.map(({ id }) => id);
  const blank = (key: string, value: unknown): unknown =>
    typeof value !== "string" ? value : NAMING.includes(key) ? "…" : blankOut(value, sweep.texts);
  for (const action of await ctx.getMany(staffLog, ids)) {
    if (!action) continue;
    ctx.put(staffLog, String(action.id), {
      ...action,
      reason: action.reason && blankOut(action.reason, sweep.texts),
      input: JSON.parse(JSON.stringify(action.input, blank)) as typeof action.input,
    });
  }
  return ids.length < ACTIONS_AT_ONCE ? null : Number(ids.at(-1));
}

const noteSweep: Command<typeof Sweep, typeof Nothing, undefined> = command({
  name: "note_trace_sweep",
  summary: "Rewords some of the staff log, and keeps a sweep's place unless it is done.",
  access: "system",
  input: Sweep,
  async run(ctx, sweep) {
    const actions = await rewordActions(ctx, sweep);
    if (actions !== null || sweep.replies !== null || sweep.log < sweep.until) {
      scheduleSweep(ctx, { ...sweep, actions });
    }
    return {};
  },
});

export const sweepTraces: Effect<typeof Sweep, typeof Nothing, undefined> = effect({
  name: "sweep_traces",
  summary: "Takes a deleted player out of events, notices, stored replies and the ledger's notes.",
  access: "system",
  input: Sweep,
  async run(ctx, sweep) {
    const { logs } = ctx;
    const { player, until } = sweep;
    const reworder = reworderOf(player, sweep.texts, FORMER_PLAYER[ctx.locale]);
    let { log, replies } = sweep;
    for (let step = 0; step < STEPS_AT_ONCE; step++) {
      if (replies !== null) {
        const range = { after: replies, before: sweep.at };
        replies = (await logs.eraseReplies(player, range, reworder)) ?? null;
      } else if (log < until) {
        const range = { after: log, until: Math.min(log + WINDOW, until) };
        await logs.erase(player, range, reworder);
        log = range.until;
      } else break;
      await nextTurn();
    }
    await ctx.call(noteSweep, { ...sweep, log, replies });
    return {};
  },
});
