// What a commit writes, in SQL that every database speaks.
import type { Changes, Store } from "../../engine/index.ts";
import type { Connection, Database, Dialect, Step, Table, Value } from "./database.ts";
import { countChanges, listsLeft } from "./ranks.ts";
import { documents, entries, events, lists, notices, replies, tallies } from "./tables.ts";

export type Commit = Parameters<Store["commit"]>;

type Row = Record<string, Value>;

/** The rows of a commit that go into one table, or leave it. */
export interface Part {
  table: Table<Row>;
  /** The properties that each row has. */
  by: readonly string[];
  rowsOf(changes: Changes): readonly Row[];
}

const part = <Stored, Key extends keyof Stored & string = keyof Stored & string>(
  table: Table<Stored>,
  rowsOf: (changes: Changes) => readonly Pick<Stored, NoInfer<Key>>[],
  by = Object.keys(table.columns) as Key[],
): Part => ({ table, by, rowsOf }) as unknown as Part;

export const REMOVALS = [
  part(documents, (changes) => changes.removed, ["kind", "id"]),
  part(lists, (changes) => changes.unlisted),
];

/** They come after the removals. */
export const INSERTIONS = [
  part(documents, (changes) => changes.documents),
  part(lists, (changes) => changes.listed),
  part(tallies, countChanges),
  part(entries, (changes) => changes.entries),
  part(events, (changes) => changes.events),
  part(notices, (changes) => changes.notices),
  part(replies, (changes) => changes.replies),
];

const DROP_EMPTY_BUCKETS = "delete from tallies where realm = ? and list = ? and count = 0";

/** It comes after the insertions. */
export const droppingEmptyBuckets = (connection: Connection, [realm, , changes]: Commit): Step[] =>
  listsLeft(changes).map((list) => () => connection.query(DROP_EMPTY_BUCKETS, [realm, list]));

/**
 * Locks the realm and advances its sequence. If that was not at `from`, it writes a null, which
 * fails the statement.
 */
const ADVANCE = `update realms set sequence = case when sequence = ? then cast(? as bigint) end
  where id = ? and (sequence <> ? or sequence <> ?)`;

/** Inserts a null, and so fails, if the realm has been deleted. */
const REQUIRE_REALM = `insert into realms (id) select cast(null as text)
  where not exists (select 1 from realms where id = ?)`;

export function storing(connection: Connection, dialect: Dialect, commit: Commit): Step[] {
  const [realm, from, changes] = commit;
  return [
    () => connection.query(ADVANCE, [from, changes.sequence, realm, from, changes.sequence]),
    () => connection.query(dialect.sharding?.requireRealm ?? REQUIRE_REALM, [realm]),
    ...REMOVALS.map(
      (part) => () => connection.remove(part.table, realm, part.by, part.rowsOf(changes)),
    ),
    ...INSERTIONS.map((part) => () => connection.insert(part.table, realm, part.rowsOf(changes))),
    ...droppingEmptyBuckets(connection, commit),
  ];
}

/** Commits batches of any realms in one transaction, in order: all of them, or none. */
export const commitTogether = (database: Database, commits: readonly Commit[]): Promise<void> =>
  database.atOnce((connection) =>
    commits.flatMap((commit) => storing(connection, database.dialect, commit)),
  );
