import type { Content } from "../content.ts";
import { DocumentMap } from "../../ledger/storage/document-map.ts";
import type { DocumentCache, Listing } from "../../ledger/storage/documents.ts";
import { byPosition, compareText, postingsOf } from "../../ledger/storage/order.ts";
import type { DocumentKey, Entry, EntryRange, EventRange } from "../../ledger/storage/port.ts";
import type { ListRow, Position, Posting, RangeReads } from "../../ledger/storage/port.ts";
import type { StoredEvent } from "../../ledger/storage/port.ts";
import { listingsOf, type Overlay } from "./overlay.ts";

/** A list row that the batch has added (+1), removed (-1), or removed and added again (0). */
interface RowChange extends ListRow {
  change: number;
}

const byList = (a: ListRow, b: ListRow): number => compareText(a.list, b.list) || byPosition(a, b);

/**
 * Range reads for a command: the stored rows, merged with what the earlier commands of its batch
 * have changed. Each first waits for the previous batch, which may still be committing.
 */
export class PendingReads implements RangeReads {
  readonly #cache: DocumentCache;
  readonly #overlay: Overlay;
  readonly #previousCommit: Promise<unknown> | undefined;
  /** Set by the batch before it runs any command. */
  content!: Content;

  /** The index of the batch's changes. It is built on demand, since most batches read no range. */
  readonly #rows = new Map<string, Map<string, RowChange>>();
  readonly #documents = new Map<string, Map<string, boolean>>();
  readonly #listings = new DocumentMap<DocumentKey & { listings: readonly Listing[] }>();
  #indexed = 0;
  #indexing: Promise<unknown> | undefined;

  constructor(cache: DocumentCache, overlay: Overlay, previousCommit?: Promise<unknown>) {
    this.#cache = cache;
    this.#overlay = overlay;
    this.#previousCommit = previousCommit;
  }

  async list(list: string, after: Position | undefined, limit: number): Promise<Position[]> {
    await this.#updateIndex();
    const changes = this.#changesTo(list).filter((row) => !after || byPosition(row, after) > 0);
    const read = async (count: number): Promise<ListRow[]> =>
      (await this.#cache.reader.list(list, after, count)).map((row) => ({ ...row, list }));
    return (await this.#merge(read, changes, limit)).map(({ sort, id }) => ({ sort, id }));
  }

  async listsFrom(prefix: string, after: ListRow | undefined, limit: number): Promise<ListRow[]> {
    await this.#updateIndex();
    const changes = [...this.#rows.keys()]
      .filter((list) => list.startsWith(prefix))
      .flatMap((list) => this.#changesTo(list))
      .filter((row) => !after || byList(row, after) > 0);
    const read = (count: number): Promise<ListRow[]> =>
      this.#cache.reader.listsFrom(prefix, after, count);
    return this.#merge(read, changes, limit);
  }

  async countBefore(list: string, sort: number): Promise<number> {
    await this.#updateIndex();
    return this.#changesTo(list)
      .filter((row) => row.sort < sort)
      .reduce((sum, { change }) => sum + change, await this.#cache.reader.countBefore(list, sort));
  }

  async scan(kind: string, after: string, limit: number): Promise<string[]> {
    await this.#updateIndex();
    const written = this.#documents.get(kind) ?? new Map<string, boolean>();
    const later = [...written.keys()].filter((id) => compareText(id, after) > 0);
    const kept = later.filter((id) => written.get(id));
    const stored = await this.#cache.scan(kind, after, limit + later.length - kept.length);
    return [...stored.filter((id) => !written.has(id)), ...kept].sort(compareText).slice(0, limit);
  }

  async history(account: string, beforeId: number | undefined, limit: number): Promise<Posting[]> {
    await this.#previousCommit;
    const pending = this.#overlay.entries
      .flatMap(postingsOf)
      .filter((posting) => posting.account === account && posting.id < (beforeId ?? Infinity));
    const stored = await this.#cache.reader.history(account, beforeId, limit);
    return [...pending.reverse(), ...stored].slice(0, limit);
  }

  async entriesOf(range: EntryRange): Promise<Entry[]> {
    await this.#previousCommit;
    const { account, until = Infinity, limit } = range;
    const pending = this.#overlay.entries.filter(
      ({ id, source, target }) =>
        id <= until && (account === undefined || source === account || target === account),
    );
    return [...pending.reverse(), ...(await this.#cache.reader.entriesOf(range))].slice(0, limit);
  }

  async eventsOf(range: EventRange): Promise<StoredEvent[]> {
    await this.#previousCommit;
    const { types, after, until, limit } = range;
    const pending = this.#overlay.events.filter(
      ({ id, type }) => id > after && id <= until && types.includes(type),
    );
    return [...(await this.#cache.reader.eventsOf(range)), ...pending].slice(0, limit);
  }

  /** Reads one extra stored row for each that the batch removed, so that the page stays full. */
  async #merge(
    read: (count: number) => Promise<ListRow[]>,
    changes: RowChange[],
    limit: number,
  ): Promise<ListRow[]> {
    const added = changes.filter(({ change }) => change > 0);
    const stored = await read(limit + changes.length - added.length);
    if (changes.length === 0) return stored;
    const kept = stored.filter(({ list, sort, id }) => {
      return (this.#rows.get(list)?.get(`${sort} ${id}`)?.change ?? 0) === 0;
    });
    const fresh = added.map(({ list, sort, id }) => ({ list, sort, id }));
    return [...kept, ...fresh].sort(byList).slice(0, limit);
  }

  #changesTo(list: string): RowChange[] {
    return [...(this.#rows.get(list)?.values() ?? [])].filter(({ change }) => change !== 0);
  }

  /** A command may read several ranges at once, so updates wait for each other. */
  #updateIndex(): Promise<unknown> {
    const earlier = this.#indexing ?? this.#previousCommit;
    return (this.#indexing = Promise.resolve(earlier).then(() => this.#indexNewWrites()));
  }

  async #indexNewWrites(): Promise<void> {
    const writes = this.#overlay.merged.slice(this.#indexed);
    await this.#cache.load(writes);
    this.#indexed += writes.length;
    for (const write of writes) {
      const { kind, id } = write;
      const listings = listingsOf(write, this.content);
      const before = this.#listings.set({ kind, id, listings })?.listings;
      this.#count(before ?? this.#cache.listings(kind, id), id, -1);
      this.#count(listings, id, 1);
      const ofKind = this.#documents.get(kind) ?? new Map<string, boolean>();
      this.#documents.set(kind, ofKind.set(id, write.value !== undefined));
    }
  }

  #count(listings: readonly Listing[], id: string, change: number): void {
    for (const [list, sort] of listings) {
      const rows = this.#rows.get(list) ?? new Map<string, RowChange>();
      const key = `${sort} ${id}`;
      rows.set(key, { list, sort, id, change: change + (rows.get(key)?.change ?? 0) });
      this.#rows.set(list, rows);
    }
  }
}
