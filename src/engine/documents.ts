import type { z } from "zod";
import type { ClockCorrection } from "./clock/correction.ts";
import type { Content } from "./content/content.ts";
import { parseDocument } from "./document-encoding.ts";
import { DocumentMap } from "./document-map.ts";
import type { DocumentKey, Reader, StoredDocument } from "./port.ts";

/** A document's place in a named, sorted list. Leaderboards, name look-ups and timers are lists. */
export type Listing = readonly [list: string, sort: number];

export interface DocumentType<T = unknown> {
  readonly kind: string;
  readonly version: number;
  readonly schema: z.ZodType<T>;
  /** Turns the data of an older version into today's. */
  upgrade?(data: unknown, version: number): unknown;
  listings?(value: T, id: string, content: Content): Listing[];
  /** After the clock was set back, corrects the times that it holds. `timesAt` makes the usual one. */
  correctClock?(value: T, clock: ClockCorrection): T;
}

export const defineDocument = <T>(type: DocumentType<T>): DocumentType<T> => type;

/** Documents are shared by the commands of a batch, so changing one in place must fail loudly. */
export function deepFreeze<T>(value: T): T {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    for (const key in value) deepFreeze(value[key]);
    Object.freeze(value);
  }
  return value;
}

export function decode<T>(type: DocumentType<T>, stored: StoredDocument): T {
  const data: unknown = parseDocument(stored.data);
  // A document is checked whenever it is written, so today's version needs no second check.
  if (stored.version === type.version) return data as T;
  if (stored.version > type.version || !type.upgrade) {
    throw new Error(`Version ${stored.version} of the document "${type.kind}" cannot be read`);
  }
  return type.schema.parse(type.upgrade(data, stored.version));
}

/** What is known of one document. */
export interface Slot extends DocumentKey {
  /** Undefined when there is no such document. */
  stored: StoredDocument | undefined;
  /** These two are decoded when they are first needed. */
  value: unknown;
  listings: readonly Listing[] | undefined;
}

/** Slots that are known to be as the store has them. */
export interface Recollection {
  get(kind: string, id: string): Slot | undefined;
  set(slot: Slot): void;
}

/** The stored documents that one batch or one query has read, each fetched once. */
export class DocumentCache {
  readonly reader: Reader;
  readonly #known: Recollection | undefined;
  readonly #slots = new DocumentMap<Slot>();

  constructor(reader: Reader, known?: Recollection) {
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

  get<T>(type: DocumentType<T>, id: string): Promise<T | undefined> {
    const slot = this.#find(type.kind, id);
    // Most reads are of a document that is decoded already, and this spares them an async frame.
    if (slot && (slot.value !== undefined || !slot.stored)) return Promise.resolve(slot.value as T);
    return this.#decode(type, id, slot);
  }

  /** The ids of the next documents of a kind, which are kept for the reads that follow. */
  async scan(kind: string, after: string, limit: number): Promise<string[]> {
    const rows = await this.reader.scan(kind, after, limit);
    for (const stored of rows) if (!this.#find(kind, stored.id)) this.#keep(stored, stored);
    return rows.map(({ id }) => id);
  }

  /** Where a document that was loaded before stands in lists. */
  listings(kind: string, id: string): readonly Listing[] {
    const slot = this.#slots.get(kind, id);
    return slot?.stored ? (slot.listings ??= JSON.parse(slot.stored.listings) as Listing[]) : [];
  }

  #find(kind: string, id: string): Slot | undefined {
    const own = this.#slots.get(kind, id);
    if (own) return own;
    const known = this.#known?.get(kind, id);
    if (known) this.#slots.set(known);
    return known;
  }

  async #decode<T>(type: DocumentType<T>, id: string, slot?: Slot): Promise<T | undefined> {
    if (!slot) await this.load([{ kind: type.kind, id }]);
    slot ??= this.#slots.get(type.kind, id);
    return slot?.stored && ((slot.value ??= deepFreeze(decode(type, slot.stored))) as T);
  }

  #keep({ kind, id }: DocumentKey, stored: StoredDocument | undefined): void {
    const slot = { kind, id, stored, value: undefined, listings: undefined };
    this.#slots.set(slot);
    this.#known?.set(slot);
  }
}
