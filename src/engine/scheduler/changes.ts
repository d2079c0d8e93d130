import type { Store } from "../ledger/storage/port.ts";

/**
 * Knows each realm's sequence, and tells when one moves. Sequences only grow, so while their count
 * and sum are as this process expects, nobody else has written, and one statement covers all realms.
 */
export class ChangeWatcher {
  readonly #store: Store;
  readonly #followers = new Set<(realm: string) => void>();
  readonly #sequences = new Map<string, number>();
  #sum = 0;
  #hasPolled = false;
  /** The realms noted since the present poll began, which its answer may not include yet. */
  readonly #noted = new Set<string>();
  #polling: Promise<void> | undefined;

  constructor(store: Store) {
    this.#store = store;
  }

  realms(): string[] {
    return [...this.#sequences.keys()];
  }

  /** A realm's sequence. Undefined if this process has not heard of the realm. */
  lastKnown(realm: string): number | undefined {
    return this.#sequences.get(realm);
  }

  /** Hears of each realm that is written to from now on. Returns the way to stop. */
  follow(follower: (realm: string) => void): () => void {
    this.#followers.add(follower);
    return () => void this.#followers.delete(follower);
  }

  /** Takes in a commit that this process knows of without asking. */
  note(realm: string, sequence: number): void {
    const known = this.#sequences.get(realm);
    if (known !== undefined && sequence <= known) return;
    this.#set(realm, sequence);
    this.#noted.add(realm);
    this.#tell(realm);
  }

  /** Asks the database, or joins the poll that is under way. */
  poll(): Promise<void> {
    return (this.#polling ??= this.#compare().finally(() => (this.#polling = undefined)));
  }

  async idle(): Promise<void> {
    await this.#polling?.catch(() => undefined);
  }

  async #compare(): Promise<void> {
    const [count, sum] = [this.#sequences.size, this.#sum];
    this.#noted.clear();
    const stored = await this.#store.sequenceTotals();
    const changed = stored.count === count && stored.sum === sum ? [] : await this.#reread();
    // The first poll finds every realm new, though none need have been written to.
    if (this.#hasPolled) for (const realm of changed) this.#tell(realm);
    this.#hasPolled = true;
  }

  /** Returns the realms that others have written to. */
  async #reread(): Promise<string[]> {
    const rows = await this.#store.sequences();
    const changed: string[] = [];
    for (const { realm, sequence } of rows) {
      const known = this.#sequences.get(realm);
      // A lower one is either older than a noted commit, or from a database that was set back.
      if (sequence === known || (sequence < (known ?? 0) && this.#noted.has(realm))) continue;
      this.#set(realm, sequence);
      changed.push(realm);
    }
    if (this.#sequences.size > rows.length) this.#dropAllBut(rows);
    return changed;
  }

  #dropAllBut(rows: { realm: string }[]): void {
    const stored = new Set(rows.map(({ realm }) => realm));
    for (const [realm, sequence] of this.#sequences) {
      if (stored.has(realm) || this.#noted.has(realm)) continue;
      this.#sequences.delete(realm);
      this.#sum -= sequence;
    }
  }

  #set(realm: string, sequence: number): void {
    this.#sum += sequence - (this.#sequences.get(realm) ?? 0);
    this.#sequences.set(realm, sequence);
  }

  #tell(realm: string): void {
    for (const follower of this.#followers) follower(realm);
  }
}
