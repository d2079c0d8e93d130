import { MINUTE } from "../../../engine/index.ts";

/** How many different faults are followed at once. Any others are only counted. */
const KINDS = 50;

/** Lets the first of each kind through, and then says once a minute how often it came again. */
export class Repeats<T> {
  readonly #kinds = new Map<string, { latest: T; count: number }>();
  readonly #onRepeats: (latest: T, count: number) => void;
  #timer: NodeJS.Timeout | undefined;

  constructor(onRepeats: (latest: T, count: number) => void) {
    this.#onRepeats = onRepeats;
  }

  isNew(text: string, latest: T): boolean {
    // Ids, ports and counts differ between two reports of one fault.
    let kind = text.replace(/\d+/g, "0");
    if (this.#kinds.size >= KINDS && !this.#kinds.has(kind)) kind = "";
    const seen = this.#kinds.get(kind);
    this.#kinds.set(kind, { latest, count: seen ? seen.count + 1 : 0 });
    this.#timer ??= setTimeout(() => this.flush(), MINUTE).unref();
    return !seen;
  }

  /** A kind that has been quiet since the last time is forgotten, and so is new again. */
  flush(): void {
    clearTimeout(this.#timer);
    for (const [kind, { latest, count }] of this.#kinds) {
      if (count === 0) this.#kinds.delete(kind);
      else {
        this.#kinds.set(kind, { latest, count: 0 });
        this.#onRepeats(latest, count);
      }
    }
    this.#timer = this.#kinds.size > 0 ? setTimeout(() => this.flush(), MINUTE).unref() : undefined;
  }
}
