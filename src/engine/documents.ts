import type { z } from "zod";
import type { Content } from "./content/content.ts";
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
}

export const defineDocument = <T>(type: DocumentType<T>): DocumentType<T> => type;

export const keyOf = (kind: string, id: string): string => `${kind}/${id}`;

/** Documents are shared by the commands of a batch, so changing one in place must fail loudly. */
export function deepFreeze<T>(value: T): T {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    for (const key in value) deepFreeze(value[key]);
    Object.freeze(value);
  }
  return value;
}

export function decode<T>(type: DocumentType<T>, stored: StoredDocument): T {
  const data: unknown = JSON.parse(stored.data);
  // A document is checked whenever it is written, so today's version needs no second check.
  if (stored.version === type.version) return data as T;
  if (stored.version > type.version || !type.upgrade) {
    throw new Error(`Version ${stored.version} of the document "${type.kind}" cannot be read`);
  }
  return type.schema.parse(type.upgrade(data, stored.version));
}

/** What is known of one document. */
export interface Slot {
  /** Undefined when there is no such document. */
  stored: StoredDocument | undefined;
  /** These two are decoded when they are first needed. */
  value?: unknown;
  listings?: readonly Listing[];
}

/** Slots that are known to be as the store has them, by `keyOf`. */
export interface Recollection {
  get(name: string): Slot | undefined;
  set(name: string, slot: Slot): void;
}

/** The stored documents that one batch or one query has read, each fetched once. */
export class DocumentCache {
  readonly reader: Reader;
  readonly #known: Recollection | undefined;
  readonly #slots = new Map<string, Slot>();

  constructor(reader: Reader, known?: Recollection) {
    this.reader = reader;
    this.#known = known;
  }

  async load(keys: readonly DocumentKey[]): Promise<void> {
    const missing = new Map<string, DocumentKey>();
    for (const key of keys) {
      const name = keyOf(key.kind, key.id);
      if (!this.#has(name)) missing.set(name, key);
    }
    if (missing.size === 0) return;

    for (const stored of await this.reader.load([...missing.values()])) {
      const name = keyOf(stored.kind, stored.id);
      this.#keep(name, stored);
      missing.delete(name);
    }
    for (const name of missing.keys()) this.#keep(name, undefined);
  }

  get<T>(type: DocumentType<T>, id: string): Promise<T | undefined> {
    const name = keyOf(type.kind, id);
    const slot = this.#slots.get(name);
    // Most reads are of a document that is decoded already, and this spares them an async frame.
    if (slot && (slot.value !== undefined || !slot.stored)) return Promise.resolve(slot.value as T);
    return this.#decode(type, id, name);
  }

  /** The ids of the next documents of a kind, which are kept for the reads that follow. */
  async scan(kind: string, after: string, limit: number): Promise<string[]> {
    const rows = await this.reader.scan(kind, after, limit);
    for (const stored of rows) {
      const name = keyOf(kind, stored.id);
      if (!this.#has(name)) this.#keep(name, stored);
    }
    return rows.map(({ id }) => id);
  }

  /** Where a document that was loaded before stands in lists. */
  listings(name: string): readonly Listing[] {
    const slot = this.#slots.get(name);
    return slot?.stored ? (slot.listings ??= JSON.parse(slot.stored.listings) as Listing[]) : [];
  }

  #has(name: string): boolean {
    if (this.#slots.has(name)) return true;
    const known = this.#known?.get(name);
    if (known) this.#slots.set(name, known);
    return known !== undefined;
  }

  async #decode<T>(type: DocumentType<T>, id: string, name: string): Promise<T | undefined> {
    if (!this.#has(name)) await this.load([{ kind: type.kind, id }]);
    const slot = this.#slots.get(name);
    return slot?.stored && ((slot.value ??= deepFreeze(decode(type, slot.stored))) as T);
  }

  #keep(name: string, stored: StoredDocument | undefined): void {
    const slot = { stored, value: undefined, listings: undefined };
    this.#slots.set(name, slot);
    this.#known?.set(name, slot);
  }
}
