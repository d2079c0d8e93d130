import { setImmediate as nextTurn } from "node:timers/promises";
import type { Head } from "../changes/editions.ts";
import { DocumentCache } from "../documents.ts";
import type { Envelope } from "../operations.ts";
import { StoreUnavailable, type Store } from "../port.ts";
import { Refusal } from "../refusal.ts";
import { runBatch, type Decision, type Job, type World } from "./batch.ts";
import type { Outcome } from "./idempotency.ts";
import type { Memory } from "./memory.ts";

const BATCH_LIMIT = 500;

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
  afterCommit(): void;
}

/**
 * The one place where a realm's state changes. Commands run one after another, so game code needs
 * no locks, and a whole batch of them shares one transaction and one disk sync.
 */
export class Writer {
  readonly #options: WriterOptions;
  readonly #queue: Waiting[] = [];
  #draining: Promise<void> | undefined;

  constructor(options: WriterOptions) {
    this.#options = options;
  }

  /** Settles only once the command's batch is committed. */
  submit(job: Job): Promise<Envelope> {
    if (this.#queue.length >= this.#options.queueLimit) return Promise.reject(new Refusal("busy"));
    return new Promise((resolve, reject) => {
      const { command, input, call, claim } = job;
      this.#queue.push({ command, input, call, claim, resolve, reject });
      this.#draining ??= this.#drain();
    });
  }

  /** Resolves when every command that was accepted has its answer. */
  async idle(): Promise<void> {
    await this.#draining;
  }

  async #drain(): Promise<void> {
    while (this.#queue.length > 0) {
      // Lets the requests that have already arrived join this batch.
      await nextTurn();
      const loner = this.#queue.findIndex(
        (job, index) => index === BATCH_LIMIT || job.command.alone,
      );
      await this.#commit(this.#queue.splice(0, loner < 0 ? BATCH_LIMIT : Math.max(loner, 1)));
    }
    this.#draining = undefined;
  }

  async #commit(jobs: Waiting[]): Promise<void> {
    const options = this.#options;
    const { realm, store, memory } = options;
    // Bulk work visits each document once, so remembering them would be all cost.
    const remembers = !jobs[0]?.command.quiet;
    let outcomes: Outcome[];
    try {
      let decided!: Decision;
      await store.write(realm, async (reader, sequence) => {
        const cache = new DocumentCache(
          reader,
          remembers ? memory.recall(realm, sequence) : undefined,
        );
        decided = await runBatch(jobs, options.world, cache, sequence);
        return decided.changes;
      });
      if (remembers) memory.learn(realm, decided.changes.sequence, decided.written);
      outcomes = decided.outcomes;
      options.afterCommit();
    } catch (error) {
      // The database refused the batch and kept none of it: find the culprit, spare the others.
      if (jobs.length > 1 && !(error instanceof StoreUnavailable)) {
        for (const job of jobs) {
          await nextTurn();
          await this.#commit([job]);
        }
        return;
      }
      outcomes = jobs.map(() => ({ error }));
    }
    for (const [index, job] of jobs.entries()) {
      const outcome = outcomes[index] as Outcome;
      if ("reply" in outcome) job.resolve(outcome.reply);
      else job.reject(outcome.error);
    }
  }
}
