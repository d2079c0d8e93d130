// The commit thread. The commits that have arrived share a transaction and a disk sync. Null closes it.
import {
  parentPort,
  receiveMessageOnPort,
  workerData,
  type MessagePort,
} from "node:worker_threads";
import { StoreDamaged, StoreUnavailable } from "../../engine/ledger/storage/port.ts";
import { OUTDATED, unpack, type CommitOutcomes, type CommitRequest } from "./commit-messages.ts";
import type { Failure } from "./commit-messages.ts";
import { commitTogether, type Commit } from "./commits.ts";
import { openSqlite } from "./sqlite.ts";

const failureOf = (error: Error): Failure => ({
  message: error.message,
  kind:
    error instanceof StoreDamaged
      ? "damaged"
      : error instanceof StoreUnavailable
        ? "unavailable"
        : "refused",
});

const port = parentPort as MessagePort;
const { path, pragmas } = workerData as { path: string; pragmas: string };
const database = await openSqlite(path, pragmas);
/** The realms whose last request failed. */
const failed = new Set<string>();

const isOutdated = ([realm, , , follows]: CommitRequest): boolean => follows && failed.has(realm);

async function attempt(requests: CommitRequest[]): Promise<Failure | undefined> {
  if (requests.some(isOutdated)) return OUTDATED;
  const commits = requests.map(([realm, from, changes]): Commit => [realm, from, unpack(changes)]);
  return commitTogether(database, commits).then(() => undefined, failureOf);
}

async function commit(requests: CommitRequest[]): Promise<CommitOutcomes> {
  const failure = await attempt(requests);
  if (failure?.kind === "refused" && requests.length > 1) {
    // They are tried singly, so that only the bad one fails.
    const outcomes: CommitOutcomes = [];
    for (const request of requests) outcomes.push(...(await commit([request])));
    return outcomes;
  }
  for (const [realm] of requests) {
    if (failure) failed.add(realm);
    else failed.delete(realm);
  }
  return requests.map(() => failure);
}

const arrived: (CommitRequest | null)[] = [];

async function drain(): Promise<void> {
  while (arrived[0]) {
    for (let next; (next = receiveMessageOnPort(port));)
      arrived.push(next.message as CommitRequest);
    const requests = [...arrived] as CommitRequest[];
    port.postMessage(await commit(requests));
    arrived.splice(0, requests.length);
  }
  // The null comes only after every request has been answered.
  if (arrived.length === 0) return;
  await database.close();
  port.close();
}

port.on("message", (request: CommitRequest | null) => {
  if (arrived.push(request) === 1) void drain();
});
