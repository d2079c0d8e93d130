import { DocumentMap } from "../../ledger/storage/document-map.ts";
import type { CachedDocument, CacheView } from "../../ledger/storage/documents.ts";

/** Of each generation, in characters of JSON. Decoded, a document takes a few times as much. */
const SIZE_LIMIT = 6 * 2 ** 20;
const OVERHEAD = 100;

/** A stretch of a realm's history in which no other process wrote to it. */
interface Epoch {
  sequence: number;
}

type Generation = Map<Epoch, DocumentMap<CachedDocument>>;

const sizeOf = (cached: CachedDocument | undefined): number =>
  cached ? OVERHEAD + cached.size + cached.overflowSize : 0;

/**
 * The documents that this process last read or wrote, so that they need not be fetched and decoded
 * again. If a realm's sequence shows that another process has written, a new epoch begins, and the
 * old one's documents are never used again.
 *
 * When the young generation is full it replaces the old one, and a document that is used again moves
 * back. That approximates an LRU cache without its cost on every read.
 */
export class WriteThroughCache {
  readonly #epochs = new Map<string, Epoch>();
  #young: Generation = new Map();
  #old: Generation = new Map();
  #size = 0;
  readonly #uncachedKinds: ReadonlySet<string>;

  constructor(uncachedKinds: readonly string[] = []) {
    this.#uncachedKinds = new Set(uncachedKinds);
  }

  /** The sequence that a realm's cached documents are true of. */
  sequenceOf(realm: string): number | undefined {
    return this.#epochs.get(realm)?.sequence;
  }

  /**
   * One batch's view of a realm at a sequence, with the `uncommitted` documents of the previous batch
   * on top. Once closed it caches nothing more, since a read that returns late may be outdated.
   */
  viewAt(
    realm: string,
    sequence: number,
    uncommitted?: DocumentMap<CachedDocument>,
  ): CacheView & { close(): void } {
    const epoch = this.#epochAt(realm, sequence);
    let isOpen = true;
    return {
      get: (kind, id) => uncommitted?.get(kind, id) ?? this.#get(epoch, kind, id),
      set: (cached) => void (isOpen && this.#set(epoch, cached)),
      close: () => (isOpen = false),
    };
  }

  /** A view for queries, which shows committed documents. It caches nothing after the next commit. */
  committedAt(realm: string, sequence: number): CacheView {
    const epoch = this.#epochAt(realm, sequence);
    return {
      get: (kind, id) => this.#get(epoch, kind, id),
      set: (cached) => void (epoch.sequence === sequence && this.#set(epoch, cached)),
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

  forget(realm: string): void {
    const epoch = this.#epochs.get(realm);
    if (!epoch) return;
    this.#epochs.delete(realm);
    this.#young.delete(epoch);
    this.#old.delete(epoch);
  }

  #epochAt(realm: string, sequence: number): Epoch {
    const last = this.#epochs.get(realm);
    if (last?.sequence === sequence) return last;
    this.forget(realm);
    const epoch = { sequence };
    this.#epochs.set(realm, epoch);
    return epoch;
  }

  #get(epoch: Epoch, kind: string, id: string): CachedDocument | undefined {
    const young = this.#young.get(epoch)?.get(kind, id);
    if (young) return young;
    const old = this.#old.get(epoch)?.get(kind, id);
    if (old) this.#set(epoch, old);
    return old;
  }

  #set(epoch: Epoch, cached: CachedDocument): void {
    if (this.#uncachedKinds.has(cached.kind)) return;
    if (this.#size > SIZE_LIMIT) [this.#old, this.#young, this.#size] = [this.#young, new Map(), 0];
    let documents = this.#young.get(epoch);
    if (!documents) this.#young.set(epoch, (documents = new DocumentMap()));
    const replaced = documents.set(cached);
    // A document is set a second time when its overflow row has been read.
    this.#size += replaced === cached ? cached.overflowSize : sizeOf(cached) - sizeOf(replaced);
  }
}
