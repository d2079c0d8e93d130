import { TIMER_LIST, type Changes, type InstallRecords, type Store } from "../engine/index.ts";
import type { Connection, Database } from "./database.ts";
import { SqlReader } from "./reader.ts";
import { documents, entries, events, lists, notices, replies } from "./tables.ts";

async function apply(connection: Connection, realm: string, changes: Changes): Promise<void> {
  await connection.remove(documents, realm, ["kind", "id"], changes.removed);
  await connection.insert(documents, realm, changes.documents);
  await connection.remove(lists, realm, ["list", "sort", "id"], changes.unlisted);
  await connection.insert(lists, realm, changes.listed);
  await connection.insert(entries, realm, changes.entries);
  await connection.insert(events, realm, changes.events);
  await connection.insert(notices, realm, changes.notices);
  await connection.insert(replies, realm, changes.replies);
}

const installRecords = (database: Database): InstallRecords => ({
  async get(key) {
    const sql = "select value from install where key = ?";
    return (await database.reads.query<{ value: string }>(sql, [key]))[0]?.value;
  },

  withPrefix: (prefix) =>
    database.reads.query("select key, value from install where key >= ? and key < ? order by key", [
      prefix,
      `${prefix}\u{10ffff}`,
    ]),

  async swap(key, expected, next) {
    const [sql, params] =
      expected === undefined
        ? ["insert into install values (?, ?) on conflict do nothing", [key, next]]
        : ["update install set value = ? where key = ? and value = ?", [next, key, expected]];
    const rows = await database.transaction((tx) => tx.query(`${sql} returning key`, params));
    return rows.length === 1;
  },
});

/** The engine's storage port, in SQL that both databases speak. */
export const sqlStore = (database: Database): Store => ({
  async realms() {
    const rows = await database.reads.query<{ id: string }>("select id from realms order by id");
    return rows.map(({ id }) => id);
  },

  async createRealm(realm, at) {
    const sql = "insert into realms values (?, ?, 0) on conflict do nothing";
    await database.transaction((connection) => connection.query(sql, [realm, at]));
  },

  reader: (realm) => new SqlReader(database.reads, realm),

  snapshot: (realm, work) =>
    database.snapshot((connection) => work(new SqlReader(connection, realm))),

  write: (realm, decide) =>
    database.transaction(async (connection) => {
      const reader = new SqlReader(connection, realm);
      const sequence = await reader.sequence(database.dialect.forUpdate);
      if (sequence === undefined) throw new Error(`There is no realm "${realm}"`);

      const changes = await decide(reader, sequence);
      await apply(connection, realm, changes);
      if (changes.sequence !== sequence) {
        const sql = "update realms set sequence = ? where id = ?";
        await connection.query(sql, [changes.sequence, realm]);
      }
    }),

  dueTimers: (now, limit) =>
    database.reads.query(
      `select realm, id from lists where list = '${TIMER_LIST}' and sort <= ? order by sort limit ?`,
      [now, limit],
    ),

  install: installRecords(database),

  close: () => database.close(),
});
