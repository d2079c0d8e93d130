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
  readonly #realms = new Map<string, { sequence: number; era: string }>();
  #eras = 0;

  /**
   * What one batch may take as known of a realm at a sequence, under the `unstored` documents of the
   * batch ahead. Once closed it takes in nothing, as a read that comes back late may be outdated.
   */
  recall(
    realm: string,
    sequence: number,
    unstored?: ReadonlyMap<string, Slot>,
  ): Recollection & { close(): void } {
    const last = this.#realms.get(realm);
    const era = last?.sequence === sequence ? last.era : `${this.#eras++}/`;
    this.#realms.set(realm, { sequence, era });
    let isOpen = true;
    return {
      get: (name) => unstored?.get(name) ?? this.#slots.get(era + name),
      set: (name, slot) => void (isOpen && this.#slots.set(era + name, slot)),
      close: () => (isOpen = false),
    };
  }

  /** Takes in a batch that was decided on a `recall`, once it is committed. */
  learn(realm: string, sequence: number, written: ReadonlyMap<string, Slot>): void {
    const last = this.#realms.get(realm);
    if (!last) return;
    last.sequence = sequence;
    for (const [name, slot] of written) this.#slots.set(last.era + name, slot);
  }
}
