// On PostgreSQL a statement costs far more than a row, so realms share their statements.
import type { DocumentKey, Store, StoredDocument, StoredReply } from "../../engine/index.ts";
import { selectList, type Connection, type Database, type Table } from "./database.ts";
import { pool } from "./pooling.ts";
import { binaryArray, canBeStored, lookUpSql } from "./postgres-arrays.ts";
import { groupedCommits } from "./postgres-commits.ts";
import { SqlReader } from "./reader.ts";
import { sqlStore } from "./store.ts";
import { documents, replies } from "./tables.ts";

/** Finds rows of any realms by their keys, whose parts are all text. */
function rowFinder<Row, Key extends keyof Row & string>(
  reads: Connection,
  table: Table<Row>,
  by: readonly Key[],
): (realm: string, keys: readonly Pick<Row, Key>[]) => Promise<Row[]> {
  type Wanted = [realm: string, key: Pick<Row, Key>];
  const partsOf = ([realm, key]: Wanted): string[] => [
    realm,
    ...by.map((part) => String(key[part])),
  ];
  const sql = lookUpSql(table, by, "given.realm, found.*", selectList(table));
  const find = pool<Wanted, Row>(
    (wanted) => partsOf(wanted).join("\0"),
    async (wanted) => {
      // Sent as text, so that one caller's bad key cannot fail the statement that all share.
      const possible = wanted.map(partsOf).filter((parts) => parts.every(canBeStored));
      const column = (index: number): string[] => possible.map((parts) => parts[index] as string);
      const arrays = ["realm", ...by].map((_, index) => binaryArray("text", column(index)));
      const rows = await reads.query<{ realm: string }>(sql, arrays);
      return rows.map(({ realm, ...row }) => [[realm, row as Row], row as Row]);
    },
  );
  return (realm, keys) => find(keys.map((key) => [realm, key]));
}

/** Finds one column of a table whose key is one text. */
function valueFinder<T>(
  reads: Connection,
  [table, key, column]: [string, string, string],
): (key: string) => Promise<T | undefined> {
  // Given `= any`, PostgreSQL would plan the statement anew each time.
  const sql = `select given.key, found.value from unnest(?::text[]) as given (key),
    lateral (select ${column} as value from ${table} where ${key} = given.key limit 1) as found`;
  const find = pool<string, T>(String, async (keys) => {
    const wanted = binaryArray("text", keys.filter(canBeStored));
    const rows = await reads.query<{ key: string; value: T }>(sql, [wanted]);
    return rows.map(({ key, value }) => [key, value]);
  });
  return async (key) => (await find([key]))[0];
}

function sharingReaders(reads: Connection): Store["reader"] {
  const findSequence = valueFinder<number>(reads, ["realms", "id", "sequence"]);
  const findDocuments = rowFinder(reads, documents, ["kind", "id"]);
  const findReplies = rowFinder(reads, replies, ["key"]);

  class SharingReader extends SqlReader {
    override sequence(): Promise<number | undefined> {
      return findSequence(this.realm);
    }

    override load(keys: readonly DocumentKey[]): Promise<StoredDocument[]> {
      return findDocuments(this.realm, keys);
    }

    override replies(keys: readonly string[]): Promise<StoredReply[]> {
      const wanted = keys.map((key) => ({ key }));
      return findReplies(this.realm, wanted);
    }
  }
  return (realm) => new SharingReader(reads, realm);
}

export function postgresStore(database: Database): Store {
  const store = sqlStore(database);
  const get = valueFinder<string>(database.reads, ["install", "key", "value"]);
  const install = { ...store.install, get };
  // Citus sends a statement to one node only if it names one realm.
  if (database.dialect.sharding) return { ...store, install };
  const reader = sharingReaders(database.reads);
  return { ...store, install, reader, writersReader: reader, commit: groupedCommits(database) };
}
