import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { HEAD, heads, type Head } from "../changes/editions.ts";
import { DocumentCache, type Recollection } from "../documents.ts";
import type { Envelope } from "../operations.ts";
import { StoreUnavailable, type Reader, type Store } from "../port.ts";
import { Refusal } from "../refusal.ts";
import { runBatch, type Decision, type Job, type World } from "./batch.ts";
import type { Outcome } from "./idempotency.ts";
import type { Memory } from "./memory.ts";

const BATCH_LIMIT = 500;
/** Long enough for another process, which polls for the lock, to take it. */
const GIVE_WAY_MS = 4;

interface Waiting extends Job {
  resolve(reply: Envelope): void;
  reject(error: unknown): void;
}

export interface WriterOptions {
  realm: string;
  store: Store;
  memory: Memory;
  queueLimit: number;
  /** The clock, content and generator for the next batch. */
  world: (head: Head | undefined) => Promise<World>;
  afterCommit(jobs: readonly Job[], decision: Decision): void;
}

/** A batch on its way to the disk. */
interface Flight {
  decision: Decision;
  /** Whether it was stored. */
  landed: Promise<boolean>;
}

/**
 * The one place where a realm's state changes. Commands run one after another, so game code needs
 * no locks, and a whole batch of them shares one transaction and one disk sync.
 *
 * While no other process writes to the realm, a batch is decided with no lock, on top of the one
 * that is being committed, and the store takes it only if the realm has not moved meanwhile. If it
 * has, the batch is decided again under the realm's lock.
 */
export class Writer {
  readonly #options: WriterOptions;
  readonly #queue: Waiting[] = [];
  /** Batches that were not stored, to be decided again. */
  readonly #setBack: Waiting[][] = [];
  #draining: Promise<void> | undefined;
  #flight: Flight | undefined;
  #onArrival: (() => void) | undefined;
  /** The realm's sequence after this writer's last commit. */
  #stored = -1;
  /** Whether that commit found the realm as the one before it had left it. */
  #isUndisturbed = false;

  constructor(options: WriterOptions) {
    this.#options = options;
  }

  get waiting(): number {
    return this.#queue.length;
  }

  /** Settles only once the command's batch is committed. */
  submit(job: Job): Promise<Envelope> {
    if (this.#queue.length >= this.#options.queueLimit) return Promise.reject(new Refusal("busy"));
    return new Promise((resolve, reject) => {
      const { command, input, call, claim } = job;
      this.#queue.push({ command, input, call, claim, resolve, reject });
      this.#onArrival?.();
      this.#draining ??= this.#drain();
    });
  }

  /** Resolves when every command that was accepted has its answer. */
  async idle(): Promise<void> {
    while (this.#draining ?? this.#flight) await (this.#draining ?? this.#flight?.landed);
  }

  async #drain(): Promise<void> {
    while (this.#queue.length + this.#setBack.length > 0) {
      // Lets the requests that have already arrived join this batch.
      await nextTurn();
      // A run of bulk steps would otherwise keep the lock from another process that is writing.
      if (isExclusive(this.#queue[0]) && !this.#isUndisturbed) await sleep(GIVE_WAY_MS);
      // Reads switch to new content as soon as a batch runs under it, so it must be stored first.
      if (this.#flight?.decision.written.get(heads.kind, HEAD)) await this.#flight.landed;
      const again = this.#setBack.shift();
      if (again) await this.#writeLocked(again);
      else if (this.#isUndisturbed) await this.#launch(this.#take());
      else await this.#writeLocked(this.#take());
    }
    this.#draining = undefined;
  }

  #take(most = BATCH_LIMIT): Waiting[] {
    const loner = this.#queue.findIndex((job, index) => index === most || isExclusive(job));
    return this.#queue.splice(0, loner < 0 ? most : Math.max(loner, 1));
  }

  /** A batch's first jobs, then those that join it for as long as it must wait for the one ahead. */
  async *#growing(jobs: Waiting[]): AsyncGenerator<Waiting[]> {
    yield [...jobs];
    while (this.#flight && jobs.length < BATCH_LIMIT && !isExclusive(jobs[0])) {
      if (this.#queue.length === 0) {
        await Promise.race([
          this.#flight.landed,
          new Promise<void>((arrived) => (this.#onArrival = arrived)),
        ]);
        this.#onArrival = undefined;
      }
      if (this.#flight) await nextTurn();
      if (!this.#flight || isExclusive(this.#queue[0])) return;
      const more = this.#take(BATCH_LIMIT - jobs.length);
      jobs.push(...more);
      yield more;
    }
  }

  /** Decides a batch with no lock, and sends it off once the one ahead of it is stored. */
  async #launch(jobs: Waiting[]): Promise<void> {
    const { realm, store } = this.#options;
    const ahead = this.#flight;
    const from = ahead?.decision.changes.sequence ?? this.#stored;
    const deciding = this.#decide(jobs, store.writersReader(realm), this.#stored, ahead);
    // A fault that lasts is met again under the lock, and answered there.
    const decision = await deciding.catch(() => undefined);
    if ((await ahead?.landed) === false || !decision) return void this.#setBack.push(jobs);

    const landed = store.commit(realm, from, decision.changes).then(
      () => {
        this.#flight = undefined;
        this.#answer(jobs, from, decision);
        return true;
      },
      (error: unknown) => {
        this.#flight = undefined;
        this.#isUndisturbed = false;
        if (error instanceof StoreUnavailable) for (const job of jobs) job.reject(error);
        else this.#setBack.push(jobs);
        this.#draining ??= this.#setBack.length > 0 ? this.#drain() : undefined;
        return false;
      },
    );
    this.#flight = { decision, landed };
  }

  async #writeLocked(jobs: Waiting[]): Promise<void> {
    const { realm, store } = this.#options;
    let from!: number;
    let decision!: Decision;
    try {
      await store.write(realm, async (reader, sequence) => {
        this.#isUndisturbed = sequence === this.#stored;
        from = sequence;
        decision = await this.#decide(jobs, reader, sequence);
        return decision.changes;
      });
    } catch (error) {
      this.#isUndisturbed = false;
      if (jobs.length === 1 || error instanceof StoreUnavailable) {
        for (const job of jobs) job.reject(error);
      } else {
        // The database refused the batch and kept none of it: find the culprit, spare the others.
        this.#setBack.unshift(...jobs.map((job) => [job]));
      }
      return;
    }
    this.#answer(jobs, from, decision);
  }

  async #decide(
    jobs: Waiting[],
    reader: Reader,
    sequence: number,
    ahead?: Flight,
  ): Promise<Decision> {
    const { realm, memory, world } = this.#options;
    const unstored = ahead?.decision.written;
    const known = isRemembered(jobs) ? memory.recall(realm, sequence, unstored) : undefined;
    const before = ahead && { ...ahead.decision.changes, stored: ahead.landed };
    try {
      const cache = new DocumentCache(reader, known ?? (ahead && onlyOf(ahead.decision)));
      return await runBatch(this.#growing(jobs), world, cache, before ?? { sequence, replies: [] });
    } finally {
      known?.close();
    }
  }

  #answer(jobs: Waiting[], from: number, decision: Decision): void {
    const { changes, written, outcomes } = decision;
    const options = this.#options;
    this.#stored = changes.sequence;
    if (isRemembered(jobs)) options.memory.learn(options.realm, from, changes.sequence, written);
    options.afterCommit(jobs, decision);
    for (const [index, job] of jobs.entries()) {
      const outcome = outcomes[index] as Outcome;
      if ("reply" in outcome) job.resolve(outcome.reply);
      else job.reject(outcome.error);
    }
  }
}

const isExclusive = (job: Job | undefined): boolean =>
  Boolean(job?.command.alone || job?.command.quiet);

/** Bulk work visits each document once, so remembering them would be all cost. */
const isRemembered = (jobs: readonly Job[]): boolean => !jobs[0]?.command.quiet;

const onlyOf = ({ written }: Decision): Recollection => ({
  get: (kind, id) => written.get(kind, id),
  set: () => undefined,
});
