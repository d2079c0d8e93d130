// Creating and deleting realms.
import { setTimeout as sleep } from "node:timers/promises";
import { TIMER_LIST } from "../../engine/ledger/storage/port.ts";
import { deletedRealmKey } from "../../engine/ledger/storage/deleted-realms.ts";
import { REALM_TABLES } from "./stored-tables.ts";
import type { Connection, Database } from "./database.ts";

/** With a realm's id, the install record that stands while some of its rows are left. */
const DELETING = "deleting_realm:";
const DELETED_AT_ONCE = 2000;
/** Long enough for another process, which polls for SQLite's lock, to take it. */
const GIVE_WAY_MS = 4;

const PUT = `insert into install values (?, ?)
  on conflict (key) do update set value = excluded.value`;

const recordOf = async (connection: Connection, key: string): Promise<string | undefined> =>
  (await connection.query<{ value: string }>("select value from install where key = ?", [key]))[0]
    ?.value;

export const deleteRealm = (database: Database, realm: string): Promise<void> =>
  database.transaction(async (connection) => {
    // This waits for a batch that holds the realm's lock, and every later one fails.
    const sql = "delete from realms where id = ? returning sequence";
    const [gone] = await connection.query<{ sequence: number }>(sql, [realm]);
    if (!gone) return;
    await connection.query(PUT, [deletedRealmKey(realm), String(gone.sequence + 1)]);
    await connection.query(PUT, [DELETING + realm, realm]);
    // A server would otherwise go on trying to fire them.
    await connection.query("delete from lists where realm = ? and list = ?", [realm, TIMER_LIST]);
  });

/** Deletes some rows of a deleted realm, in a short transaction. False when none is waiting. */
export async function pruneDeletedRealms(database: Database): Promise<boolean> {
  const [next] = await database.reads.query<{ value: string }>(
    "select value from install where key > ? and key < ? limit 1",
    [DELETING, `${DELETING}\u{10ffff}`],
  );
  if (!next) return false;
  const realm = next.value;
  await database.transaction(async (connection) => {
    // Holding the record keeps another process from finishing, and starting a new realm, meanwhile.
    const lock = `select 1 from install where key = ? ${database.dialect.forUpdate}`;
    if ((await connection.query(lock, [DELETING + realm])).length === 0) return;
    for (const { table, key } of REALM_TABLES) {
      const sql = `delete from ${table} where (${key.join()}) in (
        select ${key.join()} from ${table} where realm = ? limit ${DELETED_AT_ONCE}) returning 1`;
      if ((await connection.query(sql, [realm])).length === DELETED_AT_ONCE) return;
    }
    await connection.query("delete from install where key = ?", [DELETING + realm]);
  });
  await sleep(GIVE_WAY_MS);
  return true;
}

/** False while rows of a deleted realm of that name are left. */
const tryCreating = (database: Database, realm: string, at: number): Promise<boolean> =>
  database.transaction(async (connection) => {
    // The insert comes first, since it waits for a deletion that is being committed.
    const sql = "insert into realms values (?, ?, 0) on conflict do nothing returning id";
    if ((await connection.query(sql, [realm, at])).length === 0) return true;
    if ((await recordOf(connection, DELETING + realm)) !== undefined) {
      await connection.query("delete from realms where id = ?", [realm]);
      return false;
    }
    const sequence = Number((await recordOf(connection, deletedRealmKey(realm))) ?? 0);
    await connection.query("update realms set sequence = ? where id = ?", [sequence, realm]);
    return true;
  });

export async function createRealm(database: Database, realm: string, at: number): Promise<void> {
  while (!(await tryCreating(database, realm, at))) await pruneDeletedRealms(database);
}
