import { HEAD, heads, type Head } from "../deploy/content-versions.ts";
import { CLOCK, clockReadings, wasCorrected, withReading } from "../../scheduler/clock-readings.ts";
import { checkRuns } from "../content.ts";
import type { DocumentMap } from "../../ledger/storage/document-map.ts";
import type { DocumentCache, CachedDocument } from "../../ledger/storage/documents.ts";
import { refuseIfFrozen } from "../freezing.ts";
import { accounts, allBalances, type Balances } from "../../ledger/accounts.ts";
import { isSilent, type Call, type Command, type Envelope } from "../operations.ts";
import type { Changes, StoredReply } from "../../ledger/storage/port.ts";
import { quick } from "../../../common/schemas.ts";
import { logStaffAction, requireRole } from "../staff.ts";
import { idOf, kindOf } from "../../ledger/subjects.ts";
import { expectedReads } from "../view.ts";
import { closePasses } from "../../progression/passes.ts";
import { Execution, type Batch } from "./execution.ts";
import { remember, replay, type Claim, type Outcome } from "./idempotency.ts";
import { Overlay } from "./overlay.ts";
import { PendingReads } from "./pending-reads.ts";

export interface Submission {
  readonly command: Command;
  /** Already parsed. */
  readonly input: Record<string, unknown>;
  readonly call: Call;
  readonly claim: Claim | undefined;
}

export type Environment = Omit<Batch, "cache" | "overlay" | "pending" | "silent">;

export interface Decision {
  changes: Changes;
  written: DocumentMap<CachedDocument>;
  /** How each command ended. */
  outcomes: Outcome[];
  /** The realm was last written to by a clock that ran ahead. */
  clockWentBack: boolean;
  /** Some command was answered from its stored reply. */
  hadRepeat: boolean;
}

/**
 * Runs commands in order, in memory, as they arrive in one or more groups.
 * @param before The previous batch. If it is still committing, `stored` resolves when that ends.
 * @param presumesNewKeys Looks for no stored replies. The commit then fails if a key has one.
 */
export async function runBatch(
  groups: AsyncIterable<readonly Submission[]>,
  environmentUnder: (head: Head | undefined) => Promise<Environment>,
  cache: DocumentCache,
  before: Pick<Changes, "sequence" | "replies"> & { stored?: Promise<unknown> },
  presumesNewKeys = false,
): Promise<Decision> {
  const overlay = new Overlay(before.sequence);
  const pending = new PendingReads(cache, overlay, before.stored);
  const answered = new Map(before.replies.map((reply) => [reply.key, reply]));
  const outcomes: Outcome[] = [];
  const replies: StoredReply[] = [];
  let batch!: Batch;
  let hadRepeat = false;

  for await (const submissions of groups) {
    for (const reply of await prefetch(submissions, cache, presumesNewKeys)) {
      answered.set(reply.key, reply);
    }
    const environment = await environmentUnder(await cache.get(heads, HEAD));
    pending.content = environment.content;
    // The writer gives a silent command a batch of its own.
    batch = {
      ...environment,
      cache,
      overlay,
      pending,
      silent: submissions[0] && isSilent(submissions[0].command),
    };
    for (const submission of submissions) {
      const { claim } = submission;
      let first = claim && answered.get(claim.key);
      const outcome = first ? undefined : await attempt(batch, submission);
      const reply = claim && outcome && remember(claim, outcome, batch.now);
      if (reply) {
        answered.set(reply.key, reply);
        replies.push(reply);
      } else if (claim && !first && presumesNewKeys) {
        // Nothing is stored for this failure, so the commit would not notice a repeat.
        [first] = await cache.reader.replies([claim.key]);
      }
      hadRepeat ||= first !== undefined;
      outcomes.push(claim && first ? replay(claim, first) : (outcome as Outcome));
    }
  }

  if (!batch.silent) tellNewBalances(batch);
  const readings = await cache.get(clockReadings, CLOCK);
  const noted = overlay.merged.length > 0 && withReading(readings, batch.now);
  if (noted) overlay.set(clockReadings, CLOCK, noted);
  const clockWentBack = readings !== undefined && wasCorrected(readings, batch.now);

  const { changes, written } = await overlay.toChanges(cache, batch.content);
  return { changes: { ...changes, replies }, written, outcomes, clockWentBack, hadRepeat };
}

/** They are loaded with the players, so noticing new content or a wrong clock costs no statement. */
const READ_BY_EVERY_BATCH = [
  { kind: heads.kind, id: HEAD },
  { kind: clockReadings.kind, id: CLOCK },
];

/** Loads what commands are sure to read, and returns the stored replies to their keys. */
async function prefetch(
  submissions: readonly Submission[],
  cache: DocumentCache,
  presumesNewKeys: boolean,
): Promise<StoredReply[]> {
  const expected = [...READ_BY_EVERY_BATCH];
  const keys: string[] = [];
  for (const { command, call, claim } of submissions) {
    expected.push(...expectedReads(command, call.player));
    if (claim && !presumesNewKeys) keys.push(claim.key);
  }
  const [stored] = await Promise.all([cache.reader.replies(keys), cache.load(expected)]);
  return stored;
}

async function attempt(batch: Batch, { command, input, call }: Submission): Promise<Outcome> {
  try {
    checkRuns(batch.content, command.name);
    const ctx = new Execution(batch, command.name, call);
    // The edge has checked the role too, but a command queued ahead of this one may have ended it.
    if (command.access === "staff" && call.caller.kind === "player") {
      await requireRole(ctx, command, call.caller);
    }
    const concernsPlayer = call.player !== undefined;
    if (concernsPlayer && !command.createsPlayer) {
      const player = await ctx.subject();
      refuseIfFrozen(player, command);
      // First, so that a pass ends with the items that the player had, and none that they buy now.
      if (player.passes) await closePasses(ctx, ctx.self);
    }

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
    ctx.overlay.mergeDown(batch.cache);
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
