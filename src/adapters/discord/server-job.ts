import { repeat, type WorkList } from "../../engine/index.ts";
import { serversToVisit } from "./bindings.ts";
import { adviceOn, backOff } from "./errors.ts";
import type { SessionContext } from "./options.ts";

export interface ServerWork {
  /** Does some of what waits for a server, and tells whether more may be waiting. */
  step(server: string, realm: string): Promise<boolean>;
  /** How the log's line about a failed step begins. */
  failure(server: string): string;
  /** How many servers may be in a step together. */
  atOnce: number;
  /** Milliseconds between two rounds. */
  rest: number;
}

/**
 * Background work for each server whose realm was written to. A server whose step fails is tried
 * again ever later, and holds up no other.
 */
export class ServerJob {
  readonly #around: SessionContext;
  readonly #work: ServerWork;
  readonly #servers: WorkList<{ realm: string }>;
  readonly #busy = new Map<string, Promise<void>>();
  /** `until` is by `performance.now()`. */
  readonly #failing = new Map<string, { failures: number; until: number }>();

  constructor(around: SessionContext, work: ServerWork) {
    this.#around = around;
    this.#work = work;
    this.#servers = serversToVisit(around.dispatcher.engine, around.signal);
  }

  run(): Promise<void> {
    const { dispatcher, signal } = this.#around;
    return repeat({ rest: this.#work.rest, signal, onError: dispatcher.engine.onError }, () =>
      this.#servers.round((server, { realm }) => this.#visit(server, realm)),
    );
  }

  /** Gives a server a step in the next round, however often it has failed. */
  wake(server: string): void {
    this.#failing.delete(server);
    this.#servers.again(server);
  }

  #isFree(server: string): boolean {
    return !this.#busy.has(server) && (this.#failing.get(server)?.until ?? 0) <= performance.now();
  }

  #again(server: string): void {
    this.#servers.again(server, () => this.#isFree(server));
  }

  /** Resolves once the server's step has begun. */
  async #visit(server: string, realm: string): Promise<void> {
    const { signal, start } = this.#around;
    while (this.#busy.size >= this.#work.atOnce) await Promise.race(this.#busy.values());
    if (signal.aborted) return;
    if (!this.#isFree(server)) return this.#again(server);
    const step = this.#step(server, realm).finally(() => this.#busy.delete(server));
    this.#busy.set(server, step);
    start(() => step);
  }

  async #step(server: string, realm: string): Promise<void> {
    const { pace, log, signal } = this.#around;
    try {
      while (await this.#work.step(server, realm)) {
        this.#failing.delete(server);
        // It goes on without a rest, unless other servers may be waiting for its place.
        if (signal.aborted || this.#busy.size >= this.#work.atOnce) return this.#again(server);
      }
      this.#failing.delete(server);
    } catch (error) {
      const failures = this.#failing.get(server)?.failures ?? 0;
      const until = performance.now() + backOff(pace.retry, failures);
      this.#failing.set(server, { failures: failures + 1, until });
      this.#again(server);
      if (!signal.aborted) log(`${this.#work.failure(server)} ${adviceOn(error)}`);
    }
  }
}
