// The commit thread. It is sent one commit at a time, and null to close.
import { parentPort, workerData } from "node:worker_threads";
import { StoreDamaged, StoreUnavailable, type Store } from "../../engine/ledger/storage/port.ts";
import { openSqlite } from "./sqlite.ts";
import { sqlStore } from "./store.ts";

export type CommitRequest = Parameters<Store["commit"]>;

export interface Failure {
  message: string;
  kind: "damaged" | "unavailable" | "refused";
}

const failureOf = (error: Error): Failure => ({
  message: error.message,
  kind:
    error instanceof StoreDamaged
      ? "damaged"
      : error instanceof StoreUnavailable
        ? "unavailable"
        : "refused",
});

const { path, pragmas } = workerData as { path: string; pragmas: string };
const store = sqlStore(await openSqlite(path, pragmas));

async function obey(order: CommitRequest | null): Promise<void> {
  if (order) return parentPort?.postMessage(await store.commit(...order).catch(failureOf));
  await store.close();
  parentPort?.close();
}

parentPort?.on("message", (order: CommitRequest | null) => void obey(order));
