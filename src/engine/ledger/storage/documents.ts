import type { z } from "zod";
import type { ClockCorrection } from "./clock-correction.ts";
import type { Definitions } from "../../content/definitions.ts";
import { deepFreeze } from "../../../common/freeze.ts";
import { parseDocument } from "./document-encoding.ts";
import { DocumentMap } from "./document-map.ts";
import type { DocumentKey, Reader, StoredDocument } from "./port.ts";

/** A document's place in a named, sorted list. Leaderboards, name look-ups and timers are lists. */
export type Listing = readonly [list: string, sort: number];

export interface StoredType<T = unknown> {
  readonly kind: string;
  readonly version: number;
  readonly schema: z.ZodType<T>;
  /** Turns the data of an older version into today's. */
  upgrade?(data: unknown, version: number): unknown;
  listings?(value: T, id: string, content: Definitions): Listing[];
  /** After the clock was set back, corrects the times that it holds. `timesAt` makes the usual one. */
  correctClock?(value: T, clock: ClockCorrection): T;
}

export const defineStored = <T>(type: StoredType<T>): StoredType<T> => type;

export function decode<T>(type: StoredType<T>, stored: StoredDocument): T {
  const data: unknown = parseDocument(stored.data);
  // A document is checked whenever it is written, so today's version needs no second check.
  if (stored.version === type.version) return data as T;
  if (stored.version > type.version || !type.upgrade) {
    throw new Error(`Version ${stored.version} of the document "${type.kind}" cannot be read`);
  }
  return type.schema.parse(type.upgrade(data, stored.version));
}

/** What is known of one document. */
export interface CachedDocument extends DocumentKey {
  /** Undefined when there is no such document. */
  stored: StoredDocument | undefined;
  /** These two are decoded when they are first needed. */
  value: unknown;
  listings: readonly Listing[] | undefined;
}

/** Slots that are known to be as the store has them. */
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
    const unknown = keys.filter(({ kind, id }) => !this.#find(kind, id));
    if (unknown.length === 0) return;

    const missing = new DocumentMap(unknown).values();
    const found = new DocumentMap(await this.reader.load(missing));
    for (const key of missing) this.#keep(key, found.get(key.kind, key.id));
  }

  get<T>(type: StoredType<T>, id: string): Promise<T | undefined> {
    const cached = this.#find(type.kind, id);
    // Most reads are of a document that is decoded already, and this spares them an async frame.
    if (cached && (cached.value !== undefined || !cached.stored))
      return Promise.resolve(cached.value as T);
    return this.#decode(type, id, cached);
  }

  /** The ids of the next documents of a kind, which are kept for the reads that follow. */
  async scan(kind: string, after: string, limit: number): Promise<string[]> {
    const rows = await this.reader.scan(kind, after, limit);
    for (const stored of rows) if (!this.#find(kind, stored.id)) this.#keep(stored, stored);
    return rows.map(({ id }) => id);
  }

  /** Where a document that was loaded before stands in lists. */
  listings(kind: string, id: string): readonly Listing[] {
    const cached = this.#documents.get(kind, id);
    return cached?.stored
      ? (cached.listings ??= JSON.parse(cached.stored.listings) as Listing[])
      : [];
  }

  #find(kind: string, id: string): CachedDocument | undefined {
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
    cached ??= this.#documents.get(type.kind, id);
    return cached?.stored && ((cached.value ??= deepFreeze(decode(type, cached.stored))) as T);
  }

  #keep({ kind, id }: DocumentKey, stored: StoredDocument | undefined): void {
    const cached = { kind, id, stored, value: undefined, listings: undefined };
    this.#documents.set(cached);
    this.#known?.set(cached);
  }
}
