import type { z } from "zod";
import type { ClockCorrection } from "./clock-correction.ts";
import type { Definitions } from "../../content/definitions.ts";
import { deepFreeze } from "../../../common/freeze.ts";
import { parseDocument } from "./document-encoding.ts";
import { DocumentMap } from "./document-map.ts";
import { hasOverflow, loadOverflow, overflowKey, withOverflow } from "./overflow.ts";
import type { DocumentKey, Reader, StoredDocument } from "./port.ts";

/** A document's place in a named, sorted list. Leaderboards, name look-ups and timers are lists. */
export type Listing = readonly [list: string, sort: number];

export interface StoredType<T = unknown> {
  readonly kind: string;
  readonly version: number;
  readonly schema: z.ZodType<T>;
  /** Turns the data of an older version into today's. */
  upgrade?(data: unknown, version: number): unknown;
  /** Fields of plain JSON that are stored in a second row once they are large. */
  readonly overflow?: readonly string[];
  /** For what is large and seldom read. It stays out of the cache, where it would displace players. */
  readonly uncached?: boolean;
  listings?(value: T, id: string, content: Definitions): Listing[];
  /** After the clock was set back, corrects the times that it holds. `timesAt` makes the usual one. */
  correctClock?(value: T, clock: ClockCorrection): T;
}

export const defineStored = <T>(type: StoredType<T>): StoredType<T> => type;

export function decode<T>(
  type: StoredType<T>,
  stored: StoredDocument,
  overflow?: StoredDocument,
): T {
  const own = parseDocument(stored.data);
  const data = overflow ? withOverflow(own, overflow) : own;
  // A document is checked whenever it is written, so today's version needs no second check.
  if (stored.version === type.version) return data as T;
  if (stored.version > type.version || !type.upgrade) {
    throw new Error(`Version ${stored.version} of the document "${type.kind}" cannot be read`);
  }
  return type.schema.parse(type.upgrade(data, stored.version));
}

/** What is known of one document. With neither a value nor a row, there is no such document. */
export interface CachedDocument extends DocumentKey {
  value: unknown;
  /** Its row, until that is decoded into `value`. */
  stored: StoredDocument | undefined;
  /** As JSON, until they are needed. */
  listings: readonly Listing[] | string;
  /** In characters of JSON: its row, and its overflow row or else 0. */
  size: number;
  overflowSize: number;
}

export const NO_LISTINGS: readonly Listing[] = [];

export function listingsIn(cached: CachedDocument): readonly Listing[] {
  if (typeof cached.listings === "string")
    cached.listings = JSON.parse(cached.listings) as Listing[];
  return cached.listings;
}

/** Documents that are known to be as the store has them. */
export interface CacheView {
  get(kind: string, id: string): CachedDocument | undefined;
  set(cached: CachedDocument): void;
}

/** The stored documents that one batch or one query has read, each fetched once. */
export class DocumentCache {
  readonly reader: Reader;
  readonly #known: CacheView | undefined;
  readonly #documents = new DocumentMap<CachedDocument>();

  constructor(reader: Reader, known?: CacheView) {
    this.reader = reader;
    this.#known = known;
  }

  async load(keys: readonly DocumentKey[]): Promise<void> {
    const unknown = keys.filter(({ kind, id }) => !this.find(kind, id));
    if (unknown.length === 0) return;

    const missing = new DocumentMap(unknown).values();
    const found = new DocumentMap(await this.reader.load(missing));
    for (const key of missing) this.#keep(key, found.get(key.kind, key.id));
  }

  /** A document that is decoded already, with no wait. */
  peek<T>(type: StoredType<T>, id: string): T | undefined {
    return this.find(type.kind, id)?.value as T | undefined;
  }

  get<T>(type: StoredType<T>, id: string): Promise<T | undefined> {
    const cached = this.find(type.kind, id);
    // Most reads are of a document that is decoded already, and this spares them an async frame.
    if (cached && !cached.stored) return Promise.resolve(cached.value as T);
    return this.#decode(type, id, cached);
  }

  /** The ids of the next documents of a kind, which are kept for the reads that follow. */
  async scan(kind: string, after: string, limit: number): Promise<string[]> {
    const rows = await this.reader.scan(kind, after, limit);
    for (const stored of rows) if (!this.find(kind, stored.id)) this.#keep(stored, stored);
    return rows.map(({ id }) => id);
  }

  /** Where a document that was loaded before stands in lists. */
  listings(kind: string, id: string): readonly Listing[] {
    const cached = this.#documents.get(kind, id);
    return cached ? listingsIn(cached) : [];
  }

  /** Undefined when the document has not been loaded. */
  find(kind: string, id: string): CachedDocument | undefined {
    const own = this.#documents.get(kind, id);
    if (own) return own;
    const known = this.#known?.get(kind, id);
    if (known) this.#documents.set(known);
    return known;
  }

  async #decode<T>(
    type: StoredType<T>,
    id: string,
    cached?: CachedDocument,
  ): Promise<T | undefined> {
    if (!cached) await this.load([{ kind: type.kind, id }]);
    cached ??= this.#documents.get(type.kind, id) as CachedDocument;
    const { stored } = cached;
    if (!stored) return cached.value as T;
    const isSplit = hasOverflow(type, stored);
    const overflow = isSplit ? await this.#overflowOf(stored) : undefined;
    if (isSplit && !overflow) return undefined;
    if (cached.stored) {
      cached.value = deepFreeze(decode(type, stored, overflow));
      cached.stored = undefined;
      cached.overflowSize = overflow?.data.length ?? 0;
      if (overflow) this.#known?.set(cached);
    }
    return cached.value as T;
  }

  /** Undefined if the document has been deleted since its own row was read. */
  async #overflowOf(stored: StoredDocument): Promise<StoredDocument | undefined> {
    const { kind, id } = overflowKey(stored);
    const row = this.#documents.get(kind, id)?.stored ?? (await loadOverflow(this.reader, stored));
    if (row) return row;
    // Taken for absent, a damaged player would be made anew, and paid an opening balance again.
    const [again] = await this.reader.load([stored]);
    if (again?.data !== stored.data) return undefined;
    throw new Error(`The ${stored.kind} document ${id} has lost its overflow row`);
  }

  #keep({ kind, id }: DocumentKey, stored: StoredDocument | undefined): void {
    const [listings, size] = [stored?.listings ?? NO_LISTINGS, stored?.data.length ?? 0];
    const cached = { kind, id, value: undefined, stored, listings, size, overflowSize: 0 };
    this.#documents.set(cached);
    this.#known?.set(cached);
  }
}
