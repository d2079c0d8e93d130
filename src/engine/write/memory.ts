import { LRUCache } from "lru-cache";
import type { Recollection, Slot } from "../documents.ts";

/** Of JSON; decoded, it takes a few times as much. */
const SIZE_LIMIT = 4 * 2 ** 20;
const SLOT_OVERHEAD = 100;

/**
 * The documents that this process last read or wrote, which saves a batch from fetching and decoding
 * them again. A realm's sequence moves with every change, so it shows whether another process has
 * written since; then nothing that was remembered of that realm is used.
 */
export class Memory {
  readonly #slots = new LRUCache<string, Slot>({
    maxSize: SIZE_LIMIT,
    sizeCalculation: ({ stored }) => SLOT_OVERHEAD + (stored?.data.length ?? 0),
  });
  readonly #realms = new Map<string, { sequence: number; known: Recollection }>();
  #eras = 0;

  /** To be used only while the realm is locked at this sequence. */
  recall(realm: string, sequence: number): Recollection {
    const last = this.#realms.get(realm);
    if (last?.sequence === sequence) return last.known;
    const era = `${this.#eras++}/`;
    const known: Recollection = {
      get: (name) => this.#slots.get(era + name),
      set: (name, slot) => void this.#slots.set(era + name, slot),
    };
    this.#realms.set(realm, { sequence, known });
    return known;
  }

  /** Takes in a batch that was decided on the last `recall`, once it is committed. */
  learn(realm: string, sequence: number, written: ReadonlyMap<string, Slot>): void {
    const last = this.#realms.get(realm);
    if (!last) return;
    last.sequence = sequence;
    for (const [name, slot] of written) last.known.set(name, slot);
  }
}
