import { TIMER_LIST, type Changes, type InstallRecords, type Store } from "../../engine/index.ts";
import { byPosition } from "../../engine/ledger/storage/order.ts";
import { MemoryRealm } from "./memory-realm.ts";
import { memoryTraces } from "./memory-traces.ts";

function installRecords(): InstallRecords {
  const records = new Map<string, string>();
  return {
    get: (key) => Promise.resolve(records.get(key)),

    withPrefix(prefix) {
      const keys = [...records.keys()].filter((key) => key.startsWith(prefix)).sort();
      return Promise.resolve(keys.map((key) => ({ key, value: records.get(key) as string })));
    },

    swap(key, expected, next) {
      const holds = records.get(key) === expected;
      if (holds) records.set(key, next);
      return Promise.resolve(holds);
    },

    remove: (key, expected) =>
      Promise.resolve(records.get(key) === expected && records.delete(key)),
  };
}

/**
 * The engine's storage port in this process's memory, where nothing outlives it.
 * @param handOver Gets each commit. The store then keeps no entries, events or notices, so that it
 * does not grow with play, and has no history to show or to audit.
 */
export function memoryStore(handOver?: (changes: Changes) => void): Store {
  const realms = new Map<string, MemoryRealm>();
  const created = (): string[] =>
    [...realms].flatMap(([id, { lastId }]) => (lastId === undefined ? [] : id)).sort();
  /** A reader may be requested before its realm is created. */
  const realmOf = (id: string): MemoryRealm => {
    if (!realms.has(id)) realms.set(id, new MemoryRealm());
    return realms.get(id) as MemoryRealm;
  };
  const sequences = (): { realm: string; sequence: number }[] =>
    created().map((realm) => ({ realm, sequence: realmOf(realm).lastId ?? 0 }));
  let lastWrite: Promise<unknown> = Promise.resolve();

  return {
    realms: () => Promise.resolve(created()),

    sequences: () => Promise.resolve(sequences()),

    sequenceTotals() {
      const all = sequences();
      const sum = all.reduce((total, { sequence }) => total + sequence, 0);
      return Promise.resolve({ count: all.length, sum });
    },

    createRealm(id) {
      realmOf(id).lastId ??= 0;
      return Promise.resolve();
    },

    reader: realmOf,

    snapshot: (id, work) => work(realmOf(id).copy()),

    writersReader: realmOf,

    commit(id, from, changes) {
      return this.write(id, (_reader, sequence) =>
        sequence === from
          ? Promise.resolve(changes)
          : Promise.reject(new Error("The realm has moved")),
      );
    },

    write(id, decide) {
      const writing = lastWrite.then(async () => {
        const realm = realmOf(id);
        if (realm.lastId === undefined) throw new Error(`There is no realm "${id}"`);
        const changes = await decide(realm, realm.lastId);
        realm.apply(changes, { keepLog: !handOver });
        handOver?.(changes);
      });
      lastWrite = writing.catch(() => undefined);
      return writing;
    },

    dueTimers(now, limit) {
      const due = [...realms].flatMap(([realm, rows]) =>
        rows.rows(TIMER_LIST).flatMap((row) => (row.sort <= now ? { ...row, realm } : [])),
      );
      const earliest = due.sort(byPosition).slice(0, limit);
      return Promise.resolve(earliest.map(({ realm, id }) => ({ realm, id })));
    },

    prune(what, before, spared = []) {
      if (what === "deletedRealms") return Promise.resolve(false);
      for (const { answered, log } of realms.values()) {
        if (what === "replies") {
          for (const [key, { at }] of answered) if (at < before) answered.delete(key);
        } else {
          const isOther = (recipient: unknown): boolean =>
            (recipient === null) !== (what === "realmNotices");
          log.notices = log.notices.filter(
            ({ at, recipient, type }) =>
              at >= before || isOther(recipient) || spared.includes(type),
          );
        }
      }
      return Promise.resolve(false);
    },

    traces: memoryTraces(realmOf),

    install: installRecords(),

    close: () => Promise.resolve(),
  };
}
