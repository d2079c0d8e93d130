import { DocumentMap } from "../../ledger/storage/document-map.ts";
import type { CacheView, CachedDocument } from "../../ledger/storage/documents.ts";

/** Of JSON in each of the two generations; decoded, it takes a few times as much. */
const SIZE_LIMIT = 3 * 2 ** 20;
const OVERHEAD = 100;

const sizeOf = ({ stored }: CachedDocument): number => OVERHEAD + (stored?.data.length ?? 0);

/** A stretch of a realm's history in which no other process wrote to it. */
interface Epoch {
  sequence: number;
}

/**
 * The documents that this process last read or wrote, which saves a batch from fetching and decoding
 * them again. A realm's sequence moves with every change, so it shows whether another process has
 * written since; then nothing that was remembered of that realm is used.
 */
export class WriteThroughCache {
  readonly #epochs = new Map<string, Epoch>();
  /** When the young generation is full it becomes the old, whose slots return as they are used. */
  #young = new Map<Epoch, DocumentMap<CachedDocument>>();
  #old = new Map<Epoch, DocumentMap<CachedDocument>>();
  #size = 0;

  /**
   * What one batch may take as known of a realm at a sequence, under the `unstored` documents of the
   * batch ahead. Once closed it takes in nothing, as a read that comes back late may be outdated.
   */
  viewAt(
    realm: string,
    sequence: number,
    unstored?: DocumentMap<CachedDocument>,
  ): CacheView & { close(): void } {
    const last = this.#epochs.get(realm);
    const epoch = last?.sequence === sequence ? last : { sequence };
    this.#epochs.set(realm, epoch);
    let isOpen = true;
    return {
      get: (kind, id) => unstored?.get(kind, id) ?? this.#get(epoch, kind, id),
      set: (cached) => void (isOpen && this.#set(epoch, cached)),
      close: () => (isOpen = false),
    };
  }

  /**
   * Takes in a committed batch, which moved the realm's sequence on from `from`. If the cache missed
   * the batch before, it takes in nothing, and the next `viewAt` starts afresh.
   */
  writeThrough(
    realm: string,
    from: number,
    sequence: number,
    written: DocumentMap<CachedDocument>,
  ): void {
    const epoch = this.#epochs.get(realm);
    if (epoch?.sequence !== from) return;
    epoch.sequence = sequence;
    for (const cached of written.values()) this.#set(epoch, cached);
  }

  #get(epoch: Epoch, kind: string, id: string): CachedDocument | undefined {
    const young = this.#young.get(epoch)?.get(kind, id);
    if (young) return young;
    const old = this.#old.get(epoch)?.get(kind, id);
    if (old) this.#set(epoch, old);
    return old;
  }

  #set(epoch: Epoch, cached: CachedDocument): void {
    if (this.#size > SIZE_LIMIT) {
      this.#old = this.#young;
      this.#young = new Map();
      this.#size = 0;
    }
    let documents = this.#young.get(epoch);
    if (!documents) this.#young.set(epoch, (documents = new DocumentMap()));
    const replaced = documents.set(cached);
    this.#size += sizeOf(cached) - (replaced ? sizeOf(replaced) : 0);
  }
}
