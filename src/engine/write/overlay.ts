import type { Content } from "../content/content.ts";
import { deepFreeze, keyOf, type DocumentCache, type DocumentType } from "../documents.ts";
import type { Listing, Slot } from "../documents.ts";
import type { Changes, Entry, ListRow, StoredEvent, StoredNotice } from "../port.ts";
import { quick } from "../schemas.ts";

interface Write {
  type: DocumentType;
  id: string;
  /** Undefined for a removal. */
  value: unknown;
  /** Set once it has passed its schema, since it may be merged down more than once. */
  checked: boolean;
}

/**
 * Changes that are not stored yet. A batch has one overlay, and each of its commands another on
 * top, which is merged down only when the command succeeds.
 */
export class Overlay {
  readonly writes = new Map<string, Write>();
  readonly entries: Entry[] = [];
  readonly events: StoredEvent[] = [];
  readonly notices: StoredNotice[] = [];
  readonly #below: Overlay | undefined;
  #sequence: number;

  constructor(on: Overlay | number) {
    this.#below = on instanceof Overlay ? on : undefined;
    this.#sequence = on instanceof Overlay ? on.#sequence : on;
  }

  /** Commands, entries, events and notices draw their ids from one sequence for each realm. */
  nextId(): number {
    return ++this.#sequence;
  }

  find(key: string): Write | undefined {
    return this.writes.get(key) ?? this.#below?.find(key);
  }

  set(type: DocumentType, id: string, value: unknown): void {
    this.writes.set(keyOf(type.kind, id), { type, id, value: deepFreeze(value), checked: false });
  }

  /** Throws, having merged nothing, when a document breaks its schema. */
  mergeDown(): void {
    const below = this.#below;
    if (!below) throw new Error("The batch's own overlay has nothing below it");
    for (const write of this.writes.values()) {
      if (write.value !== undefined && !write.checked) quick(write.type.schema).parse(write.value);
      write.checked = true;
    }
    for (const [key, write] of this.writes) below.writes.set(key, write);
    for (const entry of this.entries) below.entries.push(entry);
    for (const event of this.events) below.events.push(event);
    for (const notice of this.notices) below.notices.push(notice);
    below.#sequence = this.#sequence;
  }

  /** The rows to store: each document once, and only the list rows that moved. */
  async toChanges(
    cache: DocumentCache,
    content: Content,
  ): Promise<{ changes: Omit<Changes, "replies">; written: Map<string, Slot> }> {
    await cache.load(Array.from(this.writes.values(), ({ type, id }) => ({ kind: type.kind, id })));

    const { entries, events, notices } = this;
    const changes: Omit<Changes, "replies"> = {
      sequence: this.#sequence,
      documents: [],
      removed: [],
      listed: [],
      unlisted: [],
      entries,
      events,
      notices,
    };
    const written = new Map<string, Slot>();
    for (const [name, { type, id, value }] of this.writes) {
      const { kind, version } = type;
      const before = cache.listings(name);
      const after = value === undefined ? [] : (type.listings?.(value, id, content) ?? []);
      changes.unlisted.push(...rowsOnlyIn(before, after, id));
      changes.listed.push(...rowsOnlyIn(after, before, id));

      const stored =
        value === undefined
          ? undefined
          : { kind, id, version, data: JSON.stringify(value), listings: JSON.stringify(after) };
      if (stored) changes.documents.push(stored);
      else changes.removed.push({ kind, id });
      written.set(name, { stored, value, listings: after });
    }
    return { changes, written };
  }
}

const rowsOnlyIn = (these: readonly Listing[], those: readonly Listing[], id: string): ListRow[] =>
  these
    .filter(([list, sort]) => !those.some((other) => other[0] === list && other[1] === sort))
    .map(([list, sort]) => ({ list, sort, id }));
