import { z } from "zod";
import type { Content } from "../content.ts";
import { isSame } from "../../content/trees.ts";
import { defineJob } from "../jobs.ts";
import { subjects } from "../../ledger/subjects.ts";
import type { Execution } from "../writer/execution.ts";
import { addPaid, award, awardBadges, catchUp, nextSubjects } from "./catch-up.ts";
import { NOTHING_PAID, Paid, tidy } from "./catch-up.ts";
import { Work } from "./difference.ts";
import { HEAD, heads } from "./content-versions.ts";
import { nextEvents, openEvent, Replay, type PastEvent } from "./replay.ts";

const EVENTS_AT_ONCE = 500;
/** Several live batches' worth, so that the replay gains on them. */
const EVENTS_WHEN_CHASING = 2500;
/** After this many unlocks the realm has heard enough, and the rest are made quietly. */
const ANNOUNCED = 50;

const Progress = z.object({
  work: Work,
  winners: z.record(z.string(), z.string()),
  /** Those that are left, the present one first. */
  stages: z.array(z.enum(["open", "tidy", "replay", "award"])),
  /** The cursors of the present stage. */
  subject: z.string(),
  event: z.int(),
  /** How many subjects or events the present stage has seen. */
  seen: z.int(),
  /** The id of the command that accepted the change. */
  since: z.int(),
  paid: Paid,
});
export type Progress = z.output<typeof Progress>;

/** Returns how its cursor moved, or nothing when it is finished. */
type Stage = (ctx: Execution, progress: Progress) => Promise<Partial<Progress> | undefined>;

const START = { subject: "", event: 0, seen: 0 };

export const mayAward = ({ prizes, relevel }: Work): boolean => prizes.length > 0 || relevel;

export function beginning(
  content: Content,
  { work, winners, since }: Pick<Progress, "work" | "winners" | "since">,
): Progress {
  const stages: Progress["stages"] = ["open"];
  if (work.forget.length > 0 || work.undress) stages.push("tidy");
  if (new Replay(content, work).types.length > 0) stages.push("replay");
  if (mayAward(work) || work.relist) stages.push("award");
  return { work, winners, since, stages, ...START, paid: NOTHING_PAID };
}

const open: Stage = async (ctx, { winners }) => {
  await awardBadges(ctx, winners);
  ctx.notify(null, "content_changed", {});
  return undefined;
};

const walk =
  (visit: (ctx: Execution, work: Work, keys: string[]) => Promise<void>): Stage =>
  async (ctx, { work, subject, seen }) => {
    const keys = await nextSubjects(ctx, subject);
    await visit(ctx, work, keys);
    return keys.length === 0 ? undefined : { subject: keys.at(-1), seen: seen + keys.length };
  };

async function tidyAll(ctx: Execution, work: Work, keys: string[]): Promise<void> {
  for (const key of keys) {
    const before = await ctx.subject(key);
    const after = tidy(ctx.content, work, before);
    if (!isSame(before, after)) ctx.put(subjects, key, after);
  }
}

async function feed(ctx: Execution, replay: Replay, event: PastEvent): Promise<void> {
  const before = await ctx.get(subjects, event.subject);
  if (!before) return;
  const after = replay.fold(before, event);
  if (after !== before) ctx.put(subjects, event.subject, after);
  await award(ctx, event.subject, replay.prizesFor(event));
}

/**
 * Folds stored events into the paused stats, in order. The step that reaches the newest event also
 * hands the stats back to live commands, so each event is counted by exactly one of the two.
 */
const replayEvents: Stage = async (ctx, { work, event: after, since, seen }) => {
  const replay = new Replay(ctx.content, work);
  const limit = after < since ? EVENTS_AT_ONCE : EVENTS_WHEN_CHASING;
  const range = { types: replay.types, after, until: ctx.id, limit };
  const { events, reached } = await nextEvents(ctx, range);
  const keys = [...new Set(events.map(({ subject }) => subject))];
  await ctx.subjects(keys);
  if (events.some((event) => replay.prizesFor(event).length > 0)) await ctx.preload(keys);
  for (const event of events) await feed(ctx, replay, event);
  if (reached < ctx.id) return { event: reached, seen: seen + events.length };

  // This step's own events are not stored yet, and the list grows as they are fed.
  for (const event of ctx.overlay.events) await feed(ctx, replay, openEvent(event));
  const head = await ctx.get(heads, HEAD);
  if (head) ctx.put(heads, HEAD, { ...head, paused: [] });
  return undefined;
};

const STAGES = { open, tidy: walk(tidyAll), replay: replayEvents, award: walk(catchUp) };

function hush({ overlay: { notices } }: Execution, { unlocks }: Paid): void {
  if (Object.values(unlocks).reduce((sum, count) => sum + count, 0) < ANNOUNCED) return;
  const kept = notices.splice(0).filter(({ type }) => type !== "achievement_unlocked");
  for (const notice of kept) notices.push(notice);
}

/** Makes content that a realm has just begun to run true of the players that it already has. */
export const contentJob = defineJob<Progress>({
  kind: "content",
  state: Progress,
  async step(context, progress) {
    const ctx = context as Execution;
    const [stage = "open", ...later] = progress.stages;
    const moved = await STAGES[stage](ctx, progress);
    hush(ctx, progress.paid);
    const paid = addPaid(progress.paid, ctx.overlay);
    if (stage === "open") for (const feature of ctx.content.features) await feature.open?.(ctx);
    const state = { ...progress, ...(moved ?? { ...START, stages: later }), paid };
    return { state, done: state.stages.length === 0 };
  },
});
