import type { Content, DocumentType } from "../content.ts";
import { encode, hasOverflow, overflowKey } from "../../ledger/storage/overflow.ts";
import { DocumentMap } from "../../ledger/storage/document-map.ts";
import { listingsIn, NO_LISTINGS } from "../../ledger/storage/documents.ts";
import type { CachedDocument, DocumentCache, Listing } from "../../ledger/storage/documents.ts";
import { deepFreeze } from "../../../common/freeze.ts";
import type { Changes, DocumentKey, Entry, ListRow } from "../../ledger/storage/port.ts";
import type { StoredEvent, StoredNotice } from "../../ledger/storage/port.ts";
import { validate } from "../../ledger/storage/validation.ts";

export interface Write extends DocumentKey {
  type: DocumentType;
  /** Undefined for a removal. */
  value: unknown;
  /** Set once it has passed its schema, since it may be merged down more than once. */
  checked: boolean;
}

export const listingsOf = ({ type, id, value }: Write, content: Content): readonly Listing[] =>
  value === undefined ? NO_LISTINGS : (type.listings?.(value, id, content) ?? NO_LISTINGS);

/**
 * Changes that are not stored yet. A batch has one overlay, and each of its commands another on
 * top, which is merged down only when the command succeeds.
 */
export class Overlay {
  readonly writes = new DocumentMap<Write>();
  /** Every write that was merged into this overlay, oldest first. */
  readonly merged: Write[] = [];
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

  find(kind: string, id: string): Write | undefined {
    return this.writes.get(kind, id) ?? this.#below?.find(kind, id);
  }

  set(type: DocumentType, id: string, value: unknown): void {
    this.writes.set({ kind: type.kind, type, id, value, checked: false });
  }

  /** Freezes the documents. Throws, having merged nothing, when a document breaks its schema. */
  mergeDown(stored?: DocumentCache): void {
    const below = this.#below;
    if (!below) throw new Error("The batch's own overlay has nothing below it");
    const writes = this.writes.values();
    for (const write of writes) {
      const { type, id, value } = write;
      if (value !== undefined && !write.checked) {
        const earlier = below.find(type.kind, id);
        const valid = earlier ? earlier.checked && earlier.value : stored?.peek(type, id);
        validate(type.schema, deepFreeze(value), valid);
      }
      write.checked = true;
    }
    for (const write of writes) {
      below.writes.set(write);
      below.merged.push(write);
    }
    for (const entry of this.entries) below.entries.push(entry);
    for (const event of this.events) below.events.push(event);
    for (const notice of this.notices) below.notices.push(notice);
    below.#sequence = this.#sequence;
  }

  /** The rows to store: each document once, and only the list rows that moved. */
  async toChanges(
    cache: DocumentCache,
    content: Content,
  ): Promise<{ changes: Omit<Changes, "replies">; written: DocumentMap<CachedDocument> }> {
    const writes = this.writes.values();
    await cache.load(writes);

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
    const written = new DocumentMap<CachedDocument>();
    for (const write of writes) {
      const { type, id, value } = write;
      const { kind, version } = type;
      const before = cache.find(kind, id) as CachedDocument;
      if (hasOverflow(type, before.stored)) await cache.get(type, id);

      const were = listingsIn(before);
      let listings = listingsOf(write, content);
      const moved = addOnlyIn(were, listings, id, changes.unlisted);
      if (!addOnlyIn(listings, were, id, changes.listed) && !moved) listings = were;

      const after = { kind, id, value, stored: undefined, listings, size: 0, overflowSize: 0 };
      written.set(after);
      if (value === undefined) {
        changes.removed.push({ kind, id });
        if (before.overflowSize > 0) changes.removed.push(overflowKey(before));
        continue;
      }
      const { data, overflow } = encode(type, value, before);
      const listed = listings.length > 0 ? JSON.stringify(listings) : "[]";
      changes.documents.push({ kind, id, version, data, listings: listed });
      if (overflow) changes.documents.push(overflow);
      after.size = data.length;
      after.overflowSize = overflow?.data.length ?? before.overflowSize;
    }
    return { changes, written };
  }
}

/** Adds a row for each of `these` that is not among `those`, and tells whether there was any. */
function addOnlyIn(
  these: readonly Listing[],
  those: readonly Listing[],
  id: string,
  rows: ListRow[],
): boolean {
  const { length } = rows;
  for (const [list, sort] of these) {
    if (!those.some((other) => other[1] === sort && other[0] === list))
      rows.push({ list, sort, id });
  }
  return rows.length > length;
}
