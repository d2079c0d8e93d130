import { LRUCache } from "lru-cache";
import type { DocumentMap } from "../../ledger/storage/document-map.ts";
import type { CachedDocument, CacheView } from "../../ledger/storage/documents.ts";

/** In characters of JSON. Decoded, a document takes a few times as much. */
const SIZE_LIMIT = 6 * 2 ** 20;
const OVERHEAD = 100;

/** A stretch of a realm's history in which no other process wrote to it. */
interface Epoch {
  id: number;
  sequence: number;
}

const keyOf = (epoch: Epoch, kind: string, id: string): string => `${epoch.id} ${kind} ${id}`;

/**
 * The documents that this process last read or wrote, so that a batch need not fetch and decode them
 * again. If a realm's sequence shows that another process has written, a new epoch begins, and the
 * old one's documents are never used again.
 */
export class WriteThroughCache {
  readonly #epochs = new Map<string, Epoch>();
  readonly #documents = new LRUCache<string, CachedDocument>({
    maxSize: SIZE_LIMIT,
    sizeCalculation: ({ stored }) => OVERHEAD + (stored?.data.length ?? 0),
  });
  #epochCount = 0;

  /**
   * One batch's view of a realm at a sequence, with the `uncommitted` documents of the previous batch
   * on top. Once closed it caches nothing more, since a read that returns late may be outdated.
   */
  viewAt(
    realm: string,
    sequence: number,
    uncommitted?: DocumentMap<CachedDocument>,
  ): CacheView & { close(): void } {
    const last = this.#epochs.get(realm);
    const epoch = last?.sequence === sequence ? last : { id: ++this.#epochCount, sequence };
    this.#epochs.set(realm, epoch);
    let isOpen = true;
    return {
      get: (kind, id) => uncommitted?.get(kind, id) ?? this.#documents.get(keyOf(epoch, kind, id)),
      set: (cached) => void (isOpen && this.#set(epoch, cached)),
      close: () => (isOpen = false),
    };
  }

  /**
   * Caches a committed batch, which moved the realm's sequence on from `from`. If the cache missed the
   * batch before, this does nothing, and the next view begins a new epoch.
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

  #set(epoch: Epoch, cached: CachedDocument): void {
    this.#documents.set(keyOf(epoch, cached.kind, cached.id), cached);
  }
}
