import { once } from "node:events";
import { Worker } from "node:worker_threads";
import {
  StoreDamaged,
  StoreUnavailable,
  type Changes,
  type Store,
} from "../../engine/ledger/storage/port.ts";
import { OUTDATED, pack } from "./commit-messages.ts";
import type { CommitOutcomes, CommitRequest, Failure, PackedChanges } from "./commit-messages.ts";
import type { SqliteDatabase } from "./sqlite.ts";

/** A server's thread stays small. Bulk work touches pages all over the file, and buys speed with memory. */
const WORKLOADS = {
  serving: { youngMiB: 4, pragmas: "" },
  bulk: { youngMiB: 48, pragmas: "pragma cache_size = -100000; pragma wal_autocheckpoint = 80000" },
};
export type Workload = keyof typeof WORKLOADS;

const ERRORS = { damaged: StoreDamaged, unavailable: StoreUnavailable, refused: Error };

/**
 * Moves a store's commits, with their disk syncs and checkpoints, off the event loop. With no
 * workload, that waits for `prepareToServe`.
 */
export function withCommitThread(
  store: Store,
  database: SqliteDatabase,
  path: string,
  workload: Workload | undefined,
): Store {
  // Run from source, as by `npm run dev`, a thread could not load its module.
  if (import.meta.url.endsWith(".ts")) return store;
  const thread = new CommitThread(database, path);
  thread.workload = workload;
  return {
    ...store,
    get queuesCommits() {
      return thread.workload !== undefined;
    },
    commit: (...commit) => (thread.workload ? thread.commit(...commit) : store.commit(...commit)),
    prepareToServe: () => void (thread.workload ??= "serving"),
    async close() {
      await thread.close();
      await store.close();
    },
  };
}

interface Request {
  commit: [realm: string, from: number, changes: PackedChanges];
  /** The realm's request that was under way when this one was made. */
  previous: Request | undefined;
  failed?: true;
  settle(failure: Failure | undefined): void;
}

/** It holds the database's turn to write while it has any request, and takes more meanwhile. */
class CommitThread {
  workload: Workload | undefined;
  readonly #database: SqliteDatabase;
  readonly #path: string;
  #worker: Worker | undefined;
  /** Those that wait for the turn, and those that the worker has. Oldest first. */
  readonly #waiting: Request[] = [];
  readonly #sent: Request[] = [];
  readonly #latest = new Map<string, Request>();
  #endTurn: (() => void) | undefined;

  constructor(database: SqliteDatabase, path: string) {
    this.#database = database;
    this.#path = path;
  }

  commit(realm: string, from: number, changes: Changes): Promise<void> {
    return new Promise((resolve, reject) => {
      const request: Request = {
        commit: [realm, from, pack(changes)],
        previous: this.#latest.get(realm),
        settle: (failure) => {
          if (this.#latest.get(realm) === request) this.#latest.delete(realm);
          if (!failure) return resolve();
          request.failed = true;
          reject(new ERRORS[failure.kind](failure.message));
        },
      };
      this.#latest.set(realm, request);
      // Once other work waits for the turn, no more requests join this one.
      if (this.#endTurn && !this.#database.isTurnWanted()) this.#send(request);
      else if (this.#waiting.push(request) === 1)
        void this.#database.inTurn(() => this.#takeTurn());
    });
  }

  close(): Promise<void> {
    return this.#database.inTurn(async () => {
      const worker = this.#worker;
      if (!worker) return;
      worker.ref();
      worker.postMessage(null);
      await once(worker, "exit");
    });
  }

  #takeTurn(): Promise<void> {
    return new Promise((endTurn) => {
      this.#endTurn = endTurn;
      for (const request of this.#waiting.splice(0)) this.#send(request);
      this.#settle([]);
    });
  }

  #send(request: Request): void {
    const { previous, commit } = request;
    request.previous = undefined;
    if (previous?.failed) return request.settle(OUTDATED);
    const worker = (this.#worker ??= this.#start());
    if (this.#sent.push(request) === 1) worker.ref();
    worker.postMessage([...commit, previous !== undefined] satisfies CommitRequest);
  }

  #settle(outcomes: CommitOutcomes): void {
    for (const outcome of outcomes) this.#sent.shift()?.settle(outcome);
    if (this.#sent.length > 0) return;
    this.#worker?.unref();
    this.#endTurn?.();
    this.#endTurn = undefined;
  }

  #start(): Worker {
    const { youngMiB, pragmas } = WORKLOADS[this.workload ?? "serving"];
    let cause = "it was stopped";
    return new Worker(new URL("committer.js", import.meta.url), {
      workerData: { path: this.#path, pragmas },
      // The program's own flags, such as --input-type, could keep the thread from starting.
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: youngMiB },
    })
      .on("message", (outcomes: CommitOutcomes) => this.#settle(outcomes))
      .on("error", (error) => (cause = String(error)))
      .on("exit", () => {
        this.#worker = undefined;
        const message = `The commit thread ended: ${cause}`;
        this.#settle(this.#sent.map(() => ({ message, kind: "unavailable" })));
      });
  }
}
