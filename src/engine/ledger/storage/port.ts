/** What the engine asks of a database. Instants are milliseconds since 1970, in UTC. */
export interface Store {
  realms(): Promise<string[]>;
  /** Every realm's sequence. */
  sequences(): Promise<{ realm: string; sequence: number }[]>;
  /** How many realms there are, and the sum of their sequences. */
  sequenceTotals(): Promise<{ count: number; sum: number }>;
  /** Does nothing when the realm exists. */
  createRealm(realm: string, at: number): Promise<void>;
  /**
   * Ends a realm at once, for every process: nothing more can be written to it. Its rows then go a
   * piece at a time, as `prune("deletedRealms")` is called.
   */
  deleteRealm?(realm: string): Promise<void>;
  /** Reads committed state, without waiting for the writer. */
  reader(realm: string): Reader;
  /** Gives `work` one unchanging picture of the realm, however long it takes. */
  snapshot<T>(realm: string, work: (reader: Reader) => Promise<T>): Promise<T>;
  /**
   * Locks the realm, lets `decide` read it, and commits the changes durably, all or none.
   * @throws StoreUnavailable when the database is out of reach or the commit's fate is unknown.
   */
  write(
    realm: string,
    decide: (reader: Reader, sequence: number) => Promise<Changes>,
  ): Promise<void>;
  /** Like `reader`, for a caller that has already gathered its realm's reads. */
  writersReader(realm: string): Reader;
  /**
   * Commits, as `write` does, changes that were decided with no lock. If the realm's sequence is no
   * longer `from`, it throws and keeps nothing.
   */
  commit(realm: string, from: number, changes: Changes): Promise<void>;
  /** Set if `commit` takes a realm's next batch before the last is stored. It fails if that does. */
  readonly queuesCommits?: boolean;
  /** Set if `commit` fails on a reply whose key is stored already, which spares the writer a read. */
  readonly refusesRepeatedKeys?: true;
  /** The timers of every realm that are due, earliest first. */
  dueTimers(now: number, limit: number): Promise<{ realm: string; id: string }[]>;
  /**
   * Deletes some rows that are older than an instant, in every realm, but no notice of the `spared`
   * types. True if more may be left.
   */
  prune(what: Perishable, before: number, spared?: readonly string[]): Promise<boolean>;
  /**
   * Locks the realm as `write` does, advances its sequence by one, and in the same transaction stores
   * documents and deletes entries and events. `decide` is given the new sequence.
   */
  trimLogs?(
    realm: string,
    decide: (reader: Reader, sequence: number) => Promise<Trimming>,
  ): Promise<void>;
  /** Tells the store that this process is a server, which is busy and runs for long. */
  prepareToServe?(): void;
  readonly traces: Traces;
  readonly install: InstallRecords;
  close(): Promise<void>;
}

export interface Trimming {
  /** They stand in no list. */
  documents: StoredDocument[];
  /** The entries and events to delete. */
  range?: IdRange;
}

export type Perishable = "replies" | "personalNotices" | "realmNotices" | "deletedRealms";

export class StoreUnavailable extends Error {
  override readonly name = "StoreUnavailable";
}

/** The database's file is corrupt. Waiting will not help. */
export class StoreDamaged extends StoreUnavailable {}

export interface Reader {
  /** The last id that the realm gave out; undefined when there is no such realm. */
  sequence(): Promise<number | undefined>;
  /** The documents that exist, all as of one moment. */
  load(keys: readonly DocumentKey[]): Promise<StoredDocument[]>;
  /** The documents of one kind, in order of id. */
  scan(kind: string, afterId: string, limit: number): Promise<StoredDocument[]>;
  /** A stretch of a list, in order of sort value and then id. */
  list(list: string, after: Position | undefined, limit: number): Promise<Position[]>;
  /** The rows of the lists whose names begin with `prefix`, in order of list, sort value and id. */
  listsFrom(prefix: string, after: ListRow | undefined, limit: number): Promise<ListRow[]>;
  /** Only for a ranked list. Its cost hardly grows with the list. */
  countBefore(list: string, sort: number): Promise<number>;
  /** One account's side of its entries, newest first. */
  history(account: string, beforeId: number | undefined, limit: number): Promise<Posting[]>;
  /** Whole entries, newest first. */
  entriesOf(range: EntryRange): Promise<Entry[]>;
  /** Both sides of all entries, in order of account and then id. */
  postings(after: Pick<Posting, "account" | "id"> | undefined, limit: number): Promise<Posting[]>;
  /** The entries after an id, oldest first. */
  entries(afterId: number, limit: number): Promise<Entry[]>;
  eventsOf(range: EventRange): Promise<StoredEvent[]>;
  replies(keys: readonly string[]): Promise<StoredReply[]>;
  /** The events after an id, oldest first. */
  events(afterId: number, limit: number): Promise<StoredEvent[]>;
  notices(afterId: number, limit: number): Promise<StoredNotice[]>;
}

/** The reads that a command may make of a range of rows, as opposed to documents by id. */
export type RangeReads = Pick<
  Reader,
  "list" | "listsFrom" | "countBefore" | "history" | "entriesOf" | "eventsOf"
>;

/** The ids above `after`, up to and with `until`. */
export interface IdRange {
  after: number;
  until: number;
}

export interface Reworder {
  /** Only JSON that holds one of these can need rewording. */
  readonly needles: readonly string[];
  reword(json: string): string;
}

/** One player's part in the logs. Each call costs in proportion to its range, and may be repeated. */
export interface Traces {
  /** Oldest first. */
  events(realm: string, subject: string, range: IdRange): Promise<StoredEvent[]>;
  /** Deletes their events and notices, blanks their entries' notes, and rewords others' notices. */
  eraseLog(
    realm: string,
    who: { player: string; subject: string },
    range: IdRange,
    reworder: Reworder,
  ): Promise<void>;
  /**
   * Goes through a page of the stored replies from between `after` and `before`. It deletes the
   * player's own and rewords the others. Returns the time to continue from, if more may follow.
   */
  eraseReplies(
    realm: string,
    range: { ownPrefix: string; after: number; before: number },
    reworder: Reworder,
  ): Promise<number | undefined>;
}

/** Records that belong to no realm, such as keys and secrets. */
export interface InstallRecords {
  get(key: string): Promise<string | undefined>;
  withPrefix(prefix: string): Promise<{ key: string; value: string }[]>;
  /** Writes `next` only if the record still holds `expected`; undefined means no record. */
  swap(key: string, expected: string | undefined, next: string): Promise<boolean>;
  /** Deletes the record only if it still holds `expected`. */
  remove(key: string, expected: string): Promise<boolean>;
}

export interface Changes {
  sequence: number;
  documents: StoredDocument[];
  removed: DocumentKey[];
  listed: ListRow[];
  unlisted: ListRow[];
  entries: Entry[];
  events: StoredEvent[];
  notices: StoredNotice[];
  replies: StoredReply[];
}

export interface DocumentKey {
  kind: string;
  id: string;
}

export interface StoredDocument extends DocumentKey {
  version: number;
  data: string;
  /** The list rows that stand for this document, as JSON, so that the next write can move them. */
  listings: string;
}

export interface Position {
  sort: number;
  id: string;
}

export interface ListRow extends Position {
  list: string;
}

/** The list that holds each timer, sorted by its moment. */
export const TIMER_LIST = "timers";

/** How the name of a ranked list begins. */
export const RANKED = "board:";

/** One amount leaves `source` and enters `target`, so an entry cannot fail to sum to zero. */
export interface Entry {
  id: number;
  at: number;
  command: string;
  commandId: number;
  actor: string;
  reason: string;
  note: string | null;
  currency: string;
  amount: number;
  source: string;
  target: string;
  /** The balances after the entry. The mint keeps none. */
  sourceBalance: number | null;
  targetBalance: number | null;
}

/** The newest `limit` entries whose ids are at most `until`: one account's, or the whole realm's. */
export interface EntryRange {
  account?: string;
  until?: number;
  limit: number;
}

/** An entry as one of its two accounts sees it. */
export interface Posting {
  id: number;
  at: number;
  account: string;
  currency: string;
  /** Negative when it left the account. */
  amount: number;
  balance: number | null;
  reason: string;
  note: string | null;
}

export interface StoredEvent {
  id: number;
  at: number;
  subject: string;
  type: string;
  data: string;
}

/** The first `limit` events of some types whose ids are above `after` and at most `until`. */
export interface EventRange {
  types: readonly string[];
  after: number;
  until: number;
  limit: number;
}

export interface StoredNotice {
  id: number;
  at: number;
  /** A player's id, or null for the whole realm. */
  recipient: string | null;
  type: string;
  data: string;
}

export interface StoredReply {
  key: string;
  at: number;
  digest: string;
  outcome: string;
}
