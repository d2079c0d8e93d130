import { MINUTE } from "../../common/calendar.ts";
import { Refusal } from "../../common/refusal.ts";
import type { RunningContent } from "./deploy/running.ts";
import type { Engine } from "./engine.ts";
import { DEFAULT_REALM, type Call, type Command, type Envelope } from "./operations.ts";
import { QueryRunner } from "./queries.ts";
import type { WriteThroughCache } from "./writer/cache.ts";
import { claimOf } from "./writer/idempotency.ts";
import type { Writer } from "./writer/writer.ts";

export const REALM_ID = /^[\w.:-]{1,64}$/;
const IDLE_LIMIT = 5 * MINUTE;
/** Past this many, those that were used longest ago are closed before their time. */
const OPEN_LIMIT = 500;

export interface OpenRealm {
  readonly running: RunningContent;
  readonly writer: Writer;
  readonly queries: QueryRunner;
}

interface Entry extends OpenRealm {
  preparing: Promise<void> | undefined;
  isReady: boolean;
  /** Set by each use and cleared by each sweep, which spares a call from reading the clock. */
  isUsed: boolean;
  usedAt: number;
}

interface Hooks {
  writerOf(realm: string, running: RunningContent): Writer;
  /** What must be done before a realm that has just been opened takes calls. */
  prepare(realm: string): Promise<void>;
}

/** The realms that this process is using. Each is opened by its first call, and closed when idle. */
export class OpenRealms {
  readonly #engine: Engine;
  readonly #cache: WriteThroughCache;
  readonly #hooks: Hooks;
  /** Those that were used longest ago come first, as of the last sweep. */
  readonly #entries = new Map<string, Entry>();
  #isClosed = false;

  constructor(engine: Engine, cache: WriteThroughCache, hooks: Hooks) {
    this.#cache = cache;
    this.#engine = engine;
    this.#hooks = hooks;
  }

  get size(): number {
    return this.#entries.size;
  }

  /** Set once the engine takes no more calls. */
  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** Undefined until `open` has finished. It counts as a use. */
  ready(realm: string): OpenRealm | undefined {
    const entry = this.#entries.get(realm);
    if (!entry?.isReady) return undefined;
    entry.isUsed = true;
    return entry;
  }

  /** Refuses with `unknown_realm`. */
  async open(realm: string): Promise<OpenRealm> {
    const entry = this.#entries.get(realm) ?? (await this.#add(realm));
    entry.isUsed = true;
    if (entry.isReady) return entry;
    entry.preparing ??= this.#hooks
      .prepare(realm)
      .then(() => void (entry.isReady = true))
      .finally(() => (entry.preparing = undefined));
    await entry.preparing;
    return entry;
  }

  /**
   * Queues a command for this process's writer, with no check of its caller or input. It does not
   * wait for the realm to be prepared, since the commands that prepare it come this way.
   */
  submit(command: Command, input: Record<string, unknown>, call: Call): Promise<Envelope> {
    if (this.#isClosed) return Promise.reject(new Refusal("busy"));
    const entry = this.#entries.get(call.realm);
    if (!entry) return this.#add(call.realm).then(() => this.submit(command, input, call));
    entry.isUsed = true;
    return entry.writer.submit({ command, input, call, claim: claimOf(command.name, input, call) });
  }

  waiting(realm: string): number | undefined {
    return this.#entries.get(realm)?.writer.waiting;
  }

  async require(realm: string): Promise<void> {
    const exists =
      REALM_ID.test(realm) && (await this.#engine.store.reader(realm).sequence()) !== undefined;
    if (!exists) throw new Refusal("unknown_realm", { id: realm.slice(0, 64) });
  }

  /** Has every realm prepared again before its next call. */
  expire(): void {
    for (const entry of this.#entries.values()) entry.isReady = false;
  }

  /** Closes the realms that are idle. `default` stays, since errors are worded from its content. */
  sweep(): void {
    const now = this.#engine.now();
    for (const [realm, entry] of [...this.#entries]) {
      if (!entry.isUsed) continue;
      entry.isUsed = false;
      entry.usedAt = now;
      this.#entries.delete(realm);
      this.#entries.set(realm, entry);
    }
    for (const [realm, { usedAt, preparing, writer }] of this.#entries) {
      // The clock may have been set back since.
      if (this.#entries.size <= OPEN_LIMIT && Math.abs(now - usedAt) < IDLE_LIMIT) return;
      if (realm === DEFAULT_REALM || preparing || !writer.isIdle) continue;
      this.#entries.delete(realm);
      this.#engine.contents.forget(realm);
      this.#cache.forget(realm);
    }
  }

  /** Refuses later commands, and resolves when those that were accepted have their answers. */
  async close(): Promise<void> {
    this.#isClosed = true;
    for (const { writer, preparing } of this.#entries.values()) {
      await preparing?.catch(() => undefined);
      await writer.idle();
    }
  }

  async #add(realm: string): Promise<Entry> {
    await this.require(realm);
    // Checked after the wait, since another call may have opened the realm, which must have one
    // writer.
    const known = this.#entries.get(realm);
    if (known) return known;
    const running = this.#engine.contents.running(realm);
    const writer = this.#hooks.writerOf(realm, running);
    const entry = {
      running,
      writer,
      queries: new QueryRunner(realm, this.#engine.store, this.#cache, writer),
      preparing: undefined,
      isReady: false,
      isUsed: true,
      usedAt: 0,
    };
    this.#entries.set(realm, entry);
    return entry;
  }
}
