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

interface Slot {
  stored: StoredDocument | undefined;
  value?: unknown;
}

/** The stored documents that one batch or one query has read, each fetched once. */
export class DocumentCache {
  readonly reader: Reader;
  readonly #slots = new Map<string, Slot>();

  constructor(reader: Reader) {
    this.reader = reader;
  }

  async load(keys: readonly DocumentKey[]): Promise<void> {
    const missing = new Map<string, DocumentKey>();
    for (const key of keys) {
      const name = keyOf(key.kind, key.id);
      if (!this.#slots.has(name)) missing.set(name, key);
    }
    if (missing.size === 0) return;

    const found = await this.reader.load([...missing.values()]);
    for (const name of missing.keys()) this.#slots.set(name, { stored: undefined });
    for (const stored of found) this.#slots.set(keyOf(stored.kind, stored.id), { stored });
  }

  async get<T>(type: DocumentType<T>, id: string): Promise<T | undefined> {
    const name = keyOf(type.kind, id);
    if (!this.#slots.has(name)) await this.load([{ kind: type.kind, id }]);
    const slot = this.#slots.get(name);
    return slot?.stored && ((slot.value ??= deepFreeze(decode(type, slot.stored))) as T);
  }

  /** The row of a document that was loaded before. */
  stored(kind: string, id: string): StoredDocument | undefined {
    return this.#slots.get(keyOf(kind, id))?.stored;
  }
}
