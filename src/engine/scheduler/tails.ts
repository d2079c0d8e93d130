import type { ChangeWatcher } from "./changes.ts";
import type { Host } from "./host.ts";
import { OutboxTail, type Listener } from "./outbox.ts";

/** The tails of the realms that have a listener. Each reads only after its realm is written to. */
export class OutboxTails {
  readonly #host: Host;
  readonly #tails = new Map<string, { tail: OutboxTail; listeners: number }>();
  readonly #failed = new Set<string>();

  constructor(host: Host, changes: ChangeWatcher) {
    this.#host = host;
    changes.follow((realm) => this.#poll(realm));
  }

  /** Once this resolves, the listener hears every later commit. Returns the way to stop. */
  async listen(realm: string, listener: Listener): Promise<() => void> {
    const entry = this.#tails.get(realm) ?? { tail: this.#tailOf(realm), listeners: 0 };
    this.#tails.set(realm, entry);
    entry.listeners++;
    let hasLeft = false;
    const leave = (): void => {
      if (!hasLeft && --entry.listeners === 0) this.#tails.delete(realm);
      hasLeft = true;
    };
    const stop = await entry.tail.listen(listener).catch((error: unknown) => {
      leave();
      throw error;
    });
    return () => {
      stop();
      leave();
    };
  }

  /** Repeats the reads that failed, since their realms may not be written to again. */
  retry(): void {
    const failed = [...this.#failed];
    this.#failed.clear();
    for (const realm of failed) this.#poll(realm);
  }

  async close(): Promise<void> {
    for (const { tail } of this.#tails.values()) await tail.close();
  }

  #poll(realm: string): void {
    this.#tails.get(realm)?.tail.poll();
  }

  #tailOf(realm: string): OutboxTail {
    return new OutboxTail(this.#host.store.reader(realm), (error) => {
      this.#failed.add(realm);
      this.#host.onError(error);
    });
  }
}
