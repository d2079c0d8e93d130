import { HEAD, heads, type Head } from "../changes/editions.ts";
import { CLOCK, clockReadings, wasCorrected, withReading } from "../clock/readings.ts";
import { checkRuns } from "../content/content.ts";
import type { DocumentMap } from "../document-map.ts";
import type { DocumentCache, Slot } from "../documents.ts";
import { refuseIfFrozen } from "../freezing.ts";
import { accounts, allBalances, type Balances } from "../ledger.ts";
import type { Call, Command, Envelope } from "../operations.ts";
import type { Changes, StoredReply } from "../port.ts";
import { quick } from "../schemas.ts";
import { logStaffAction, requireRole } from "../staff.ts";
import { idOf, kindOf } from "../subjects.ts";
import { expectedReads } from "../view.ts";
import { Execution, type Batch } from "./execution.ts";
import { remember, replay, type Claim, type Outcome } from "./idempotency.ts";
import { Overlay } from "./overlay.ts";
import { PendingReads } from "./pending-reads.ts";

export interface Job {
  readonly command: Command;
  /** Already parsed. */
  readonly input: Record<string, unknown>;
  readonly call: Call;
  readonly claim: Claim | undefined;
}

export type World = Omit<Batch, "cache" | "overlay" | "pending" | "quiet">;

export interface Decision {
  changes: Changes;
  written: DocumentMap<Slot>;
  /** How each job ended. */
  outcomes: Outcome[];
  /** The realm was last written to by a clock that ran ahead. */
  clockWentBack: boolean;
}

/**
 * Runs jobs in order, in memory, as they arrive in one or more groups.
 * @param before The previous batch. If it is still committing, `stored` resolves when that ends.
 */
export async function runBatch(
  groups: AsyncIterable<readonly Job[]>,
  worldUnder: (head: Head | undefined) => Promise<World>,
  cache: DocumentCache,
  before: Pick<Changes, "sequence" | "replies"> & { stored?: Promise<unknown> },
): Promise<Decision> {
  const overlay = new Overlay(before.sequence);
  const pending = new PendingReads(cache, overlay, before.stored);
  const answered = new Map(before.replies.map((reply) => [reply.key, reply]));
  const outcomes: Outcome[] = [];
  const replies: StoredReply[] = [];
  let batch!: Batch;

  for await (const jobs of groups) {
    for (const reply of await prefetch(jobs, cache)) answered.set(reply.key, reply);
    const world = await worldUnder(await cache.get(heads, HEAD));
    pending.content = world.content;
    // The writer gives a quiet command a batch of its own.
    batch = { ...world, cache, overlay, pending, quiet: jobs[0]?.command.quiet };
    for (const job of jobs) {
      const first = job.claim && answered.get(job.claim.key);
      const outcome = job.claim && first ? replay(job.claim, first) : await attempt(batch, job);
      const reply = job.claim && !first ? remember(job.claim, outcome, batch.now) : undefined;
      if (reply) {
        answered.set(reply.key, reply);
        replies.push(reply);
      }
      outcomes.push(outcome);
    }
  }

  if (!batch.quiet) tellNewBalances(batch);
  const readings = await cache.get(clockReadings, CLOCK);
  const noted = overlay.merged.length > 0 && withReading(readings, batch.now);
  if (noted) overlay.set(clockReadings, CLOCK, noted);
  const clockWentBack = readings !== undefined && wasCorrected(readings, batch.now);

  const { changes, written } = await overlay.toChanges(cache, batch.content);
  return { changes: { ...changes, replies }, written, outcomes, clockWentBack };
}

/** They are loaded with the players, so noticing new content or a wrong clock costs no statement. */
const READ_BY_EVERY_BATCH = [
  { kind: heads.kind, id: HEAD },
  { kind: clockReadings.kind, id: CLOCK },
];

/** Loads what jobs are sure to read, and returns the stored replies to their keys. */
async function prefetch(jobs: readonly Job[], cache: DocumentCache): Promise<StoredReply[]> {
  const expected = jobs.flatMap(({ command, call }) => expectedReads(command, call.player));
  const keys = jobs.flatMap(({ claim }) => (claim ? [claim.key] : []));
  const [stored] = await Promise.all([
    cache.reader.replies(keys),
    cache.load([...READ_BY_EVERY_BATCH, ...expected]),
  ]);
  return stored;
}

async function attempt(batch: Batch, { command, input, call }: Job): Promise<Outcome> {
  try {
    checkRuns(batch.content, command.name);
    const ctx = new Execution(batch, command.name, call);
    // The edge has checked the role too, but a command queued ahead of this one may have ended it.
    if (command.access === "staff" && call.caller.kind === "player") {
      await requireRole(ctx, command, call.caller);
    }
    const concernsPlayer = call.player !== undefined;
    if (concernsPlayer && !command.createsPlayer) refuseIfFrozen(await ctx.subject(), command);

    if (command.access === "staff") logStaffAction(ctx, command.name, input, call);
    const result = quick(command.result).parse(await command.run(ctx, input));
    await ctx.settle();

    const reply: Envelope = { result, balances: {}, unlocked: [] };
    if (concernsPlayer) {
      reply.balances = await ctx.balances();
      for (const { subject, achievement } of ctx.settlement.unlocked) {
        if (subject === ctx.self) reply.unlocked.push(achievement);
      }
    }
    ctx.overlay.mergeDown();
    return { reply };
  } catch (error) {
    return { error };
  }
}

/** One notice for each player whose money moved, however many commands moved it. */
function tellNewBalances({ overlay, content, now }: Batch): void {
  for (const { type, id, value } of overlay.writes.values()) {
    if (type !== accounts || kindOf(id) !== "player") continue;
    overlay.notices.push({
      id: overlay.nextId(),
      at: now,
      recipient: idOf(id),
      type: "balances",
      data: JSON.stringify(allBalances(content, value as Balances)),
    });
  }
}
