import type { DocumentKey, Position, Posting, Reader } from "../../engine/index.ts";
import type { Entry, EntryRange, EventRange, ListRow, StoredEvent } from "../../engine/index.ts";
import type { StoredDocument, StoredNotice, StoredReply } from "../../engine/index.ts";
import { selectList, type Connection } from "./database.ts";
import { countBefore } from "./ranks.ts";
import { documents, entries, events, notices, replies } from "./tables.ts";

/** Both sides of the entries that `where` picks. Each side is one walk along its own index. */
function postingsSql(where: (account: string) => string, direction: "asc" | "desc"): string {
  const side = (account: "source" | "target", amount: string): string => `
    select * from (
      select id, at, ${account} as account, currency, ${amount} as amount,
             ${account}_balance as balance, reason, note
      from entries where realm = ? and ${where(account)}
      order by ${account} ${direction}, id ${direction} limit ?
    ) as ${account}s`;
  return `${side("source", "-amount")} union all ${side("target", "amount")}
    order by account ${direction}, id ${direction} limit ?`;
}

// A range, because given `account = ?` SQLite walks the whole ledger by id instead of the index.
const HISTORY = postingsSql((account) => `${account} >= ? and (${account}, id) < (?, ?)`, "desc");
const POSTINGS = postingsSql((account) => `(${account}, id) > (?, ?)`, "asc");
const NEWEST_ENTRIES = `select ${selectList(entries)} from entries
  where realm = ? and id <= ? order by id desc limit ?`;
const entriesOnSide = (account: "source" | "target"): string => `select * from (
  select ${selectList(entries)} from entries
  where realm = ? and ${account} >= ? and (${account}, id) <= (?, ?)
  order by ${account} desc, id desc limit ?) as ${account}s`;
const OWN_ENTRIES = `${entriesOnSide("source")} union all ${entriesOnSide("target")}
  order by id desc limit ?`;
const LISTS_FROM = `select list, sort, id from lists
  where realm = ? and (list, sort, id) > (?, ?, ?) and list < ? order by list, sort, id limit ?`;
const SCAN = `select ${selectList(documents)} from documents
  where realm = ? and kind = ? and id > ? order by id limit ?`;
const LIST = `select sort, id from lists
  where realm = ? and list = ? and (sort, id) > (?, ?) order by sort, id limit ?`;
const ENTRIES = `select ${selectList(entries)} from entries
  where realm = ? and id > ? order by id limit ?`;
const EVENTS = `select ${selectList(events)} from events
  where realm = ? and id > ? order by id limit ?`;
const NOTICES = `select ${selectList(notices)} from notices
  where realm = ? and id > ? order by id limit ?`;

export class SqlReader implements Reader {
  readonly #connection: Connection;
  protected readonly realm: string;

  constructor(connection: Connection, realm: string) {
    this.#connection = connection;
    this.realm = realm;
  }

  async sequence(lock = ""): Promise<number | undefined> {
    const sql = `select sequence from realms where id = ? ${lock}`;
    const [row] = await this.#connection.query<{ sequence: number }>(sql, [this.realm]);
    return row?.sequence;
  }

  load(keys: readonly DocumentKey[]): Promise<StoredDocument[]> {
    return this.#connection.select(documents, this.realm, ["kind", "id"], keys);
  }

  scan(kind: string, afterId: string, limit: number): Promise<StoredDocument[]> {
    return this.#connection.query(SCAN, [this.realm, kind, afterId, limit]);
  }

  list(list: string, after: Position | undefined, limit: number): Promise<Position[]> {
    const { sort, id } = after ?? { sort: -Number.MAX_VALUE, id: "" };
    return this.#connection.query(LIST, [this.realm, list, sort, id, limit]);
  }

  listsFrom(prefix: string, after: ListRow | undefined, limit: number): Promise<ListRow[]> {
    const { list, sort, id } = after ?? { list: prefix, sort: -Number.MAX_VALUE, id: "" };
    const end = `${prefix}\u{10ffff}`;
    return this.#connection.query(LISTS_FROM, [this.realm, list, sort, id, end, limit]);
  }

  countBefore(list: string, sort: number): Promise<number> {
    return countBefore(this.#connection, this.realm, list, sort);
  }

  history(account: string, beforeId: number | undefined, limit: number): Promise<Posting[]> {
    const side = [this.realm, account, account, beforeId ?? Number.MAX_SAFE_INTEGER, limit];
    return this.#connection.query(HISTORY, [...side, ...side, limit]);
  }

  entriesOf({ account, until = Number.MAX_SAFE_INTEGER, limit }: EntryRange): Promise<Entry[]> {
    if (account === undefined)
      return this.#connection.query(NEWEST_ENTRIES, [this.realm, until, limit]);
    const side = [this.realm, account, account, until, limit];
    return this.#connection.query(OWN_ENTRIES, [...side, ...side, limit]);
  }

  postings(after: Pick<Posting, "account" | "id"> | undefined, limit: number): Promise<Posting[]> {
    const side = [this.realm, after?.account ?? "", after?.id ?? 0, limit];
    return this.#connection.query(POSTINGS, [...side, ...side, limit]);
  }

  entries(afterId: number, limit: number): Promise<Entry[]> {
    return this.#connection.query(ENTRIES, [this.realm, afterId, limit]);
  }

  eventsOf({ types, after, until, limit }: EventRange): Promise<StoredEvent[]> {
    const sql = `select ${selectList(events)} from events where realm = ? and id > ? and id <= ?
      and type in (${types.map(() => "?").join() || "null"}) order by id limit ?`;
    return this.#connection.query(sql, [this.realm, after, until, ...types, limit]);
  }

  async replies(keys: readonly string[]): Promise<StoredReply[]> {
    if (keys.length === 0) return [];
    const wanted = keys.map((key) => ({ key }));
    return this.#connection.select(replies, this.realm, ["key"], wanted);
  }

  events(afterId: number, limit: number): Promise<StoredEvent[]> {
    return this.#connection.query(EVENTS, [this.realm, afterId, limit]);
  }

  notices(afterId: number, limit: number): Promise<StoredNotice[]> {
    return this.#connection.query(NOTICES, [this.realm, afterId, limit]);
  }
}
