import { readCounter } from "../ledger/storage/install-records.ts";
import type { ChangeWatcher } from "./changes.ts";
import type { Host } from "./host.ts";

/** Install records that each belong to a realm, such as webhook addresses. */
export interface Listed<T> {
  /** The key of a counter that is raised after one is added, removed, or changed by hand. */
  revision: string;
  /** All of them, by id. */
  read(): Promise<Map<string, T>>;
}

/**
 * Tells a background job which of many records need a look: each one at first, and after that those
 * whose realm was written to. A round with nothing to do costs one statement, however many there are.
 */
export class WorkList<T extends { realm: string }> {
  readonly close: () => void;
  readonly #host: Host;
  readonly #listed: Listed<T>;
  #revision: number | undefined;
  #records = new Map<string, T>();
  #idsByRealm = new Map<string, string[]>();
  readonly #due = new Set<string>();
  readonly #later = new Map<string, () => boolean>();

  /** It follows the realms until it is closed, or the signal aborts. */
  constructor(host: Host & { changes: ChangeWatcher }, listed: Listed<T>, signal: AbortSignal) {
    this.#host = host;
    this.#listed = listed;
    this.close = host.changes.follow((realm) => {
      for (const id of this.#idsByRealm.get(realm) ?? []) this.#due.add(id);
    });
    if (signal.aborted) this.close();
    else signal.addEventListener("abort", this.close, { once: true });
  }

  /** How many records there were at the last round. */
  get size(): number {
    return this.#records.size;
  }

  /** Visits those that are due, in turn. A visit that throws ends the round, and is repeated. */
  async round(visit: (id: string, record: T) => Promise<void> | void): Promise<void> {
    await this.#refresh();
    for (const [id, isDue] of this.#later) if (isDue()) this.#due.add(id);
    for (const id of [...this.#due]) {
      this.#due.delete(id);
      this.#later.delete(id);
      const record = this.#records.get(id);
      try {
        if (record) await visit(id, record);
      } catch (error) {
        this.again(id);
        throw error;
      }
    }
  }

  /** Asks for another visit in the first round in which `isDue` holds, or after the next revision. */
  again(id: string, isDue = (): boolean => true): void {
    this.#later.set(id, isDue);
  }

  async #refresh(): Promise<void> {
    const revision = await readCounter(this.#host.store.install, this.#listed.revision);
    if (revision === this.#revision) return;
    const records = await this.#listed.read();
    this.#idsByRealm = new Map();
    for (const [id, { realm }] of records) {
      if (!this.#idsByRealm.get(realm)?.push(id)) this.#idsByRealm.set(realm, [id]);
      if (this.#records.get(id)?.realm !== realm || this.#later.has(id)) this.#due.add(id);
    }
    this.#records = records;
    this.#revision = revision;
  }
}
