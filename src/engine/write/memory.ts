import { DocumentMap } from "../document-map.ts";
import type { Recollection, Slot } from "../documents.ts";

/** Of JSON in each of the two generations; decoded, it takes a few times as much. */
const SIZE_LIMIT = 3 * 2 ** 20;
const SLOT_OVERHEAD = 100;

const sizeOf = ({ stored }: Slot): number => SLOT_OVERHEAD + (stored?.data.length ?? 0);

/** A stretch of a realm's history in which no other process wrote to it. */
interface Era {
  sequence: number;
}

/**
 * The documents that this process last read or wrote, which saves a batch from fetching and decoding
 * them again. A realm's sequence moves with every change, so it shows whether another process has
 * written since; then nothing that was remembered of that realm is used.
 */
export class Memory {
  readonly #eras = new Map<string, Era>();
  /** When the young generation is full it becomes the old, whose slots return as they are used. */
  #young = new Map<Era, DocumentMap<Slot>>();
  #old = new Map<Era, DocumentMap<Slot>>();
  #size = 0;

  /**
   * What one batch may take as known of a realm at a sequence, under the `unstored` documents of the
   * batch ahead. Once closed it takes in nothing, as a read that comes back late may be outdated.
   */
  recall(
    realm: string,
    sequence: number,
    unstored?: DocumentMap<Slot>,
  ): Recollection & { close(): void } {
    const last = this.#eras.get(realm);
    const era = last?.sequence === sequence ? last : { sequence };
    this.#eras.set(realm, era);
    let isOpen = true;
    return {
      get: (kind, id) => unstored?.get(kind, id) ?? this.#get(era, kind, id),
      set: (slot) => void (isOpen && this.#set(era, slot)),
      close: () => (isOpen = false),
    };
  }

  /**
   * Takes in a committed batch, which moved the realm's sequence on from `from`. If the cache missed
   * the batch before, it takes in nothing, and the next `recall` starts afresh.
   */
  learn(realm: string, from: number, sequence: number, written: DocumentMap<Slot>): void {
    const era = this.#eras.get(realm);
    if (era?.sequence !== from) return;
    era.sequence = sequence;
    for (const slot of written.values()) this.#set(era, slot);
  }

  #get(era: Era, kind: string, id: string): Slot | undefined {
    const young = this.#young.get(era)?.get(kind, id);
    if (young) return young;
    const old = this.#old.get(era)?.get(kind, id);
    if (old) this.#set(era, old);
    return old;
  }

  #set(era: Era, slot: Slot): void {
    if (this.#size > SIZE_LIMIT) {
      this.#old = this.#young;
      this.#young = new Map();
      this.#size = 0;
    }
    let slots = this.#young.get(era);
    if (!slots) this.#young.set(era, (slots = new DocumentMap()));
    const replaced = slots.set(slot);
    this.#size += sizeOf(slot) - (replaced ? sizeOf(replaced) : 0);
  }
}
