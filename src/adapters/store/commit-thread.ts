import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { StoreDamaged, StoreUnavailable, type Store } from "../../engine/ledger/storage/port.ts";
import type { Failure, CommitRequest } from "./committer.ts";
import type { SqliteDatabase } from "./sqlite.ts";

/** A server's thread stays small. Bulk work touches pages all over the file, and buys speed with memory. */
const WORKLOADS = {
  serving: { youngMiB: 4, pragmas: "" },
  bulk: { youngMiB: 48, pragmas: "pragma cache_size = -100000; pragma wal_autocheckpoint = 80000" },
};
export type Workload = keyof typeof WORKLOADS;

const ERRORS = { damaged: StoreDamaged, unavailable: StoreUnavailable, refused: Error };

/** Moves a store's commits, with their disk syncs and checkpoints, off the event loop. */
export function withCommitThread(
  store: Store,
  database: SqliteDatabase,
  path: string,
  workload: Workload,
): Store {
  // Run from source, as by `npm run dev`, a thread could not load its module.
  if (import.meta.url.endsWith(".ts")) return store;
  let thread: Worker | undefined;

  function start(): Worker {
    const { youngMiB, pragmas } = WORKLOADS[workload];
    const worker = new Worker(new URL("committer.js", import.meta.url), {
      workerData: { path, pragmas },
      resourceLimits: { maxYoungGenerationSizeMb: youngMiB },
    });
    return worker.on("error", () => undefined).on("exit", () => (thread = undefined));
  }

  async function send(order: CommitRequest): Promise<void> {
    const worker = (thread ??= start());
    const failure = await new Promise<Failure | undefined>((resolve) => {
      const settle = (outcome?: Failure): void => {
        worker.off("message", settle).off("error", die).off("exit", die).unref();
        resolve(outcome);
      };
      const die = (cause: unknown): void =>
        settle({ message: `The commit thread ended: ${String(cause)}`, kind: "unavailable" });
      worker.on("message", settle).on("error", die).on("exit", die).ref();
      worker.postMessage(order);
    });
    if (failure) throw new ERRORS[failure.kind](failure.message);
  }

  return {
    ...store,
    commit: (...order) => database.inTurn(() => send(order)),
    async close() {
      await database.inTurn(async () => {
        thread?.ref();
        thread?.postMessage(null);
        if (thread) await once(thread, "exit");
      });
      await store.close();
    },
  };
}
