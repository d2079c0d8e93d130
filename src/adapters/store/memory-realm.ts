import type { Changes, DocumentKey, Entry, EventRange } from "../../engine/index.ts";
import type { EntryRange, ListRow, Position, Posting, Reader } from "../../engine/index.ts";
import type { StoredDocument, StoredEvent, StoredNotice, StoredReply } from "../../engine/index.ts";
import { byPosition, compareText, postingsOf } from "../../engine/ledger/storage/order.ts";

/** How many rows at the start of a sorted list pass a test that the later ones fail. */
function countWhile<T>(rows: readonly T[], passes: (row: T) => boolean): number {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(rows[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}

function stretchOf<T extends { id: number }>(rows: T[], afterId: number, limit: number): T[] {
  const start = countWhile(rows, ({ id }) => id <= afterId);
  return rows.slice(start, start + limit);
}

/** The same checks as the `entries` table has. */
function checkEntry({ id, amount, source, target, sourceBalance, targetBalance }: Entry): void {
  if (amount > 0 && source !== target && (sourceBalance ?? 0) >= 0 && (targetBalance ?? 0) >= 0) {
    return;
  }
  throw new Error(`Entry ${id} fails the ledger's checks`);
}

/** The append-only rows, which only pruning removes. */
interface Log {
  entries: Entry[];
  events: StoredEvent[];
  notices: StoredNotice[];
}

/** One realm's rows. No row is changed in place, so a copy may share them. */
export class MemoryRealm implements Reader {
  /** Undefined until the realm is created. */
  lastId: number | undefined;
  log: Log = { entries: [], events: [], notices: [] };
  answered = new Map<string, StoredReply>();
  #documents = new Map<string, Map<string, StoredDocument>>();
  #lists = new Map<string, Position[]>();

  copy(): MemoryRealm {
    const copy = new MemoryRealm();
    const { entries, events, notices } = this.log;
    copy.lastId = this.lastId;
    copy.log = { entries: [...entries], events: [...events], notices: [...notices] };
    copy.answered = new Map(this.answered);
    copy.#documents = new Map([...this.#documents].map(([kind, all]) => [kind, new Map(all)]));
    copy.#lists = new Map([...this.#lists].map(([list, rows]) => [list, [...rows]]));
    return copy;
  }

  apply(changes: Changes, { keepLog }: { keepLog: boolean }): void {
    changes.entries.forEach(checkEntry);
    for (const { kind, id } of changes.removed) this.#documents.get(kind)?.delete(id);
    for (const document of changes.documents) {
      const { kind, id } = document;
      if (!this.#documents.get(kind)?.set(id, document)) {
        this.#documents.set(kind, new Map([[id, document]]));
      }
    }
    for (const row of changes.unlisted) {
      const rows = this.rows(row.list);
      const place = countWhile(rows, (other) => byPosition(other, row) < 0);
      if (rows[place]?.id === row.id && rows[place].sort === row.sort) rows.splice(place, 1);
    }
    for (const { list, sort, id } of changes.listed) {
      const [rows, row] = [this.rows(list), { sort, id }];
      const place = countWhile(rows, (other) => byPosition(other, row) < 0);
      rows.splice(place, 0, row);
      this.#lists.set(list, rows);
    }
    for (const reply of changes.replies) this.answered.set(reply.key, reply);
    this.lastId = changes.sequence;
    if (!keepLog) return;
    for (const entry of changes.entries) this.log.entries.push(entry);
    for (const event of changes.events) this.log.events.push(event);
    for (const notice of changes.notices) this.log.notices.push(notice);
  }

  rows(list: string): Position[] {
    return this.#lists.get(list) ?? [];
  }

  sequence(): Promise<number | undefined> {
    return Promise.resolve(this.lastId);
  }

  load(keys: readonly DocumentKey[]): Promise<StoredDocument[]> {
    return Promise.resolve(
      keys.flatMap(({ kind, id }) => this.#documents.get(kind)?.get(id) ?? []),
    );
  }

  scan(kind: string, afterId: string, limit: number): Promise<StoredDocument[]> {
    const later = [...(this.#documents.get(kind)?.values() ?? [])].filter(({ id }) => id > afterId);
    return Promise.resolve(later.sort((a, b) => compareText(a.id, b.id)).slice(0, limit));
  }

  list(list: string, after: Position | undefined, limit: number): Promise<Position[]> {
    const rows = this.rows(list);
    const start = after ? countWhile(rows, (row) => byPosition(row, after) <= 0) : 0;
    return Promise.resolve(rows.slice(start, start + limit));
  }

  listsFrom(prefix: string, after: ListRow | undefined, limit: number): Promise<ListRow[]> {
    const order = (a: ListRow, b: ListRow): number =>
      compareText(a.list, b.list) || byPosition(a, b);
    const later = [...this.#lists]
      .flatMap(([list, rows]) =>
        list.startsWith(prefix) ? rows.map((row) => ({ list, ...row })) : [],
      )
      .filter((row) => !after || order(row, after) > 0);
    return Promise.resolve(later.sort(order).slice(0, limit));
  }

  countBefore(list: string, sort: number): Promise<number> {
    return Promise.resolve(countWhile(this.rows(list), (row) => row.sort < sort));
  }

  history(account: string, beforeId: number | undefined, limit: number): Promise<Posting[]> {
    const own = this.log.entries
      .flatMap(postingsOf)
      .filter((side) => side.account === account && side.id < (beforeId ?? Infinity));
    return Promise.resolve(own.reverse().slice(0, limit));
  }

  entriesOf({ account, until = Infinity, limit }: EntryRange): Promise<Entry[]> {
    const isWanted = ({ id, source, target }: Entry): boolean =>
      id <= until && [source, target, undefined].includes(account);
    return Promise.resolve(this.log.entries.filter(isWanted).reverse().slice(0, limit));
  }

  postings(after: Pick<Posting, "account" | "id"> | undefined, limit: number): Promise<Posting[]> {
    const order = (a: NonNullable<typeof after>, b: typeof a): number =>
      compareText(a.account, b.account) || a.id - b.id;
    const later = this.log.entries
      .flatMap(postingsOf)
      .filter((side) => !after || order(side, after) > 0);
    return Promise.resolve(later.sort(order).slice(0, limit));
  }

  entries(afterId: number, limit: number): Promise<Entry[]> {
    return Promise.resolve(stretchOf(this.log.entries, afterId, limit));
  }

  events(afterId: number, limit: number): Promise<StoredEvent[]> {
    return Promise.resolve(stretchOf(this.log.events, afterId, limit));
  }

  eventsOf({ types, after, until, limit }: EventRange): Promise<StoredEvent[]> {
    const isWanted = ({ id, type }: StoredEvent): boolean =>
      id > after && id <= until && types.includes(type);
    return Promise.resolve(this.log.events.filter(isWanted).slice(0, limit));
  }

  replies(keys: readonly string[]): Promise<StoredReply[]> {
    return Promise.resolve(keys.flatMap((key) => this.answered.get(key) ?? []));
  }

  notices(afterId: number, limit: number): Promise<StoredNotice[]> {
    return Promise.resolve(stretchOf(this.log.notices, afterId, limit));
  }
}
