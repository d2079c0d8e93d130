import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { HEAD, heads, type Head } from "../deploy/content-versions.ts";
import { DocumentCache, type CacheView } from "../../ledger/storage/documents.ts";
import { isExclusive, isSilent, type Envelope } from "../operations.ts";
import { StoreUnavailable, type Reader, type Store } from "../../ledger/storage/port.ts";
import { Refusal } from "../../../common/refusal.ts";
import { runBatch, type Decision, type Submission, type Environment } from "./batch.ts";
import type { Outcome } from "./idempotency.ts";
import type { WriteThroughCache } from "./cache.ts";

const BATCH_LIMIT = 500;
/** Long enough for another process, which polls for the lock, to take it. */
const GIVE_WAY_MS = 4;
/** After this many batches with no repeated key, the writer presumes that keys are new. */
const BATCHES_BEFORE_PRESUMING = 50;

interface Waiting extends Submission {
  resolve(reply: Envelope): void;
  reject(error: unknown): void;
}

export interface WriterOptions {
  realm: string;
  store: Store;
  cache: WriteThroughCache;
  queueLimit: number;
  /** The clock, content and generator for the next batch. */
  environment: (head: Head | undefined) => Promise<Environment>;
  afterCommit(submissions: readonly Submission[], decision: Decision): void;
}

/** A batch that is being committed. */
interface PendingCommit {
  decision: Decision;
  /** Whether it was stored. */
  isStored: Promise<boolean>;
  /** Whether the store takes the next batch behind this one, and fails it if this one fails. */
  isQueued: boolean;
}

/**
 * A realm's single writer. Commands run one after another, so game code needs no locks, and a batch
 * of them shares one transaction and one disk sync (group commit). While no other process writes,
 * concurrency is optimistic: a batch runs with no lock, on top of the one that is being committed,
 * and the store accepts it only if the realm's sequence is unchanged. Otherwise it runs again under
 * the realm's lock.
 */
export class Writer {
  readonly #options: WriterOptions;
  readonly #queue: Waiting[] = [];
  /** Batches whose commit failed, to be run again. */
  readonly #retryQueue: Waiting[][] = [];
  #draining: Promise<void> | undefined;
  /** Oldest first. There are two while the second waits in the store's own queue. */
  readonly #commits: PendingCommit[] = [];
  #onArrival: (() => void) | undefined;
  /** The realm's sequence after this writer's last commit. */
  #stored = -1;
  /** Whether no other process wrote between this writer's last two commits. */
  #isSoleWriter = false;
  #batchesWithoutRepeat = 0;

  constructor(options: WriterOptions) {
    this.#options = options;
  }

  get waiting(): number {
    return this.#queue.length;
  }

  get isIdle(): boolean {
    return !this.#draining && !this.#pendingCommit;
  }

  get #pendingCommit(): PendingCommit | undefined {
    return this.#commits.at(-1);
  }

  /** The commit under way that brings the realm to a sequence, if there is one. */
  commitTo(sequence: number): Promise<unknown> | undefined {
    return this.#commits.find(({ decision }) => decision.changes.sequence === sequence)?.isStored;
  }

  /** Settles only once the command's batch is committed. */
  submit(submission: Submission): Promise<Envelope> {
    if (this.#queue.length >= this.#options.queueLimit) return Promise.reject(new Refusal("busy"));
    return new Promise((resolve, reject) => {
      const { command, input, call, claim } = submission;
      this.#queue.push({ command, input, call, claim, resolve, reject });
      this.#onArrival?.();
      this.#draining ??= this.#drain();
    });
  }

  /** Resolves when every command that was accepted has its answer. */
  async idle(): Promise<void> {
    while (this.#draining ?? this.#pendingCommit)
      await (this.#draining ?? this.#pendingCommit?.isStored);
  }

  async #drain(): Promise<void> {
    while (this.#queue.length + this.#retryQueue.length > 0) {
      // Lets the requests that have already arrived join this batch.
      await nextTurn();
      // A run of bulk steps would otherwise keep the lock from another process that is writing.
      if (needsOwnBatch(this.#queue[0]) && !this.#isSoleWriter) await sleep(GIVE_WAY_MS);
      // Reads switch to new content as soon as a batch runs under it, so it must be stored first.
      if (this.#pendingCommit?.decision.written.get(heads.kind, HEAD))
        await this.#pendingCommit.isStored;
      // A batch that is run again must not overtake one whose commit has yet to fail.
      if (!this.#isSoleWriter) await this.#pendingCommit?.isStored;
      const again = this.#retryQueue.shift();
      if (again) await this.#writeLocked(again);
      else if (this.#isSoleWriter) await this.#writeOptimistically(this.#take());
      else await this.#writeLocked(this.#take());
    }
    this.#draining = undefined;
  }

  #take(most = BATCH_LIMIT): Waiting[] {
    const exclusive = this.#queue.findIndex(
      (submission, index) => index === most || needsOwnBatch(submission),
    );
    return this.#queue.splice(0, exclusive < 0 ? most : Math.max(exclusive, 1));
  }

  /**
   * Yields a batch's first commands, and then those that arrive while the previous batch commits.
   */
  async *#growing(submissions: Waiting[]): AsyncGenerator<Waiting[]> {
    yield [...submissions];
    while (
      this.#pendingCommit &&
      submissions.length < BATCH_LIMIT &&
      !needsOwnBatch(submissions[0])
    ) {
      if (this.#queue.length === 0 && this.#options.store.queuesCommits) {
        // A batch as large as the previous one is handed over now, so that the disk never waits.
        await nextTurn();
        const ahead = this.#pendingCommit?.decision.outcomes.length ?? 0;
        if (this.#queue.length === 0 && submissions.length >= ahead) return;
      }
      if (this.#queue.length === 0 && this.#pendingCommit) {
        await Promise.race([
          this.#pendingCommit.isStored,
          new Promise<void>((arrived) => (this.#onArrival = arrived)),
        ]);
        this.#onArrival = undefined;
      }
      if (this.#pendingCommit) await nextTurn();
      if (!this.#pendingCommit || needsOwnBatch(this.#queue[0])) return;
      const more = this.#take(BATCH_LIMIT - submissions.length);
      submissions.push(...more);
      yield more;
    }
  }

  /** Runs a batch with no lock, and has it committed after the previous one. */
  async #writeOptimistically(submissions: Waiting[]): Promise<void> {
    const { realm, store } = this.#options;
    const ahead = this.#pendingCommit;
    const from = ahead?.decision.changes.sequence ?? this.#stored;
    const presumesNewKeys =
      store.refusesRepeatedKeys && this.#batchesWithoutRepeat >= BATCHES_BEFORE_PRESUMING;
    const reader = store.writersReader(realm);
    const deciding = this.#decide(submissions, reader, this.#stored, ahead, presumesNewKeys);
    // If this fails, the batch runs again under the lock, where a lasting error is reported.
    const decision = await deciding.catch(() => undefined);
    const mayFollow = decision && ahead?.isQueued && ahead === this.#pendingCommit;
    if ((!mayFollow && (await ahead?.isStored) === false) || !decision)
      return void this.#retryQueue.push(submissions);

    const committing = store.commit(realm, from, decision.changes);
    const isStored = Promise.allSettled([committing, ahead?.isStored]).then(([commit]) => {
      this.#commits.shift();
      if (commit.status === "fulfilled") {
        this.#noteStored(submissions, from, decision);
        // The next batch is handed to the store first, so that it commits while these are answered.
        if (this.#draining) setImmediate(answer, submissions, decision);
        else answer(submissions, decision);
        return true;
      }
      this.#isSoleWriter = false;
      if (commit.reason instanceof StoreUnavailable)
        for (const submission of submissions) submission.reject(commit.reason);
      else this.#retryQueue.push(submissions);
      this.#draining ??= this.#retryQueue.length > 0 ? this.#drain() : undefined;
      return false;
    });
    this.#commits.push({ decision, isStored, isQueued: store.queuesCommits === true });
    // The next batch runs on top of one uncommitted batch at most.
    await ahead?.isStored;
  }

  async #writeLocked(submissions: Waiting[]): Promise<void> {
    const { realm, store } = this.#options;
    let from!: number;
    let decision!: Decision;
    try {
      await store.write(realm, async (reader, sequence) => {
        this.#isSoleWriter = sequence === this.#stored;
        from = sequence;
        decision = await this.#decide(submissions, reader, sequence);
        return decision.changes;
      });
    } catch (error) {
      this.#isSoleWriter = false;
      if (submissions.length === 1 || error instanceof StoreUnavailable) {
        for (const submission of submissions) submission.reject(error);
      } else {
        // The database refused the whole batch. Its commands are retried singly, so that only the
        // bad one fails.
        this.#retryQueue.unshift(...submissions.map((submission) => [submission]));
      }
      return;
    }
    this.#noteStored(submissions, from, decision);
    answer(submissions, decision);
  }

  async #decide(
    submissions: Waiting[],
    reader: Reader,
    sequence: number,
    ahead?: PendingCommit,
    presumesNewKeys?: boolean,
  ): Promise<Decision> {
    const { realm, cache, environment } = this.#options;
    const unstored = ahead?.decision.written;
    const known = isCached(submissions) ? cache.viewAt(realm, sequence, unstored) : undefined;
    const before = ahead && { ...ahead.decision.changes, stored: ahead.isStored };
    try {
      const documents = new DocumentCache(reader, known ?? (ahead && onlyOf(ahead.decision)));
      return await runBatch(
        this.#growing(submissions),
        environment,
        documents,
        before ?? { sequence, replies: [] },
        presumesNewKeys,
      );
    } finally {
      known?.close();
    }
  }

  #noteStored(submissions: Waiting[], from: number, decision: Decision): void {
    const { changes, written } = decision;
    const options = this.#options;
    this.#stored = changes.sequence;
    this.#batchesWithoutRepeat = decision.hadRepeat ? 0 : this.#batchesWithoutRepeat + 1;
    if (isCached(submissions))
      options.cache.writeThrough(options.realm, from, changes.sequence, written);
    options.afterCommit(submissions, decision);
  }
}

function answer(submissions: Waiting[], { outcomes }: Decision): void {
  for (const [index, submission] of submissions.entries()) {
    const outcome = outcomes[index] as Outcome;
    if ("reply" in outcome) submission.resolve(outcome.reply);
    else submission.reject(outcome.error);
  }
}

const needsOwnBatch = (submission: Submission | undefined): boolean =>
  submission !== undefined && isExclusive(submission.command);

/** Bulk work reads each document once, so caching them would only cost time. */
const isCached = ([first]: readonly Submission[]): boolean => !first || !isSilent(first.command);

const onlyOf = ({ written }: Decision): CacheView => ({
  get: (kind, id) => written.get(kind, id),
  set: () => undefined,
});
