import { TIMER_LIST } from "../../engine/ledger/storage/port.ts";
import { Refusal } from "../../common/refusal.ts";
import type { InstallRecords, Perishable, Store } from "../../engine/index.ts";
import { commitTogether, storing } from "./commits.ts";
import type { Database } from "./database.ts";
import { pooled } from "./pooling.ts";
import { SqlReader } from "./reader.ts";
import { createRealm, deleteRealm, pruneDeletedRealms } from "./realms.ts";
import { sqlTraces } from "./traces.ts";
import { logTrimmer } from "./trimming.ts";

const PRUNED_AT_ONCE = 1000;

/** Each condition has an index, by age, of its own. */
const PERISHABLE: Record<
  Exclude<Perishable, "deletedRealms">,
  [table: string, key: string, condition: string]
> = {
  replies: ["replies", "key", "true"],
  personalNotices: ["notices", "id", "recipient is not null"],
  realmNotices: ["notices", "id", "recipient is null"],
};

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

  async remove(key, expected) {
    const sql = "delete from install where key = ? and value = ? returning key";
    return (await database.transaction((tx) => tx.query(sql, [key, expected]))).length === 1;
  },
});

/** The engine's storage port, in SQL that both databases speak. */
export const sqlStore = (database: Database): Store => ({
  async realms() {
    const rows = await database.reads.query<{ id: string }>("select id from realms order by id");
    return rows.map(({ id }) => id);
  },

  sequences: () => database.reads.query("select id as realm, sequence from realms"),

  async sequenceTotals() {
    const [totals] = await database.reads.query<{ count: number; sum: number }>(
      "select count(*) as count, cast(coalesce(sum(sequence), 0) as bigint) as sum from realms",
    );
    return totals ?? { count: 0, sum: 0 };
  },

  createRealm: (realm, at) => createRealm(database, realm, at),

  deleteRealm: (realm) => deleteRealm(database, realm),

  reader: pooled(database.reads),

  snapshot: (realm, work) =>
    database.snapshot((connection) => work(new SqlReader(connection, realm))),

  write: (realm, decide) =>
    database.transaction(async (connection) => {
      const reader = new SqlReader(connection, realm);
      const sequence = await reader.sequence(database.dialect.forUpdate);
      if (sequence === undefined) throw new Refusal("unknown_realm", { id: realm });

      const changes = await decide(reader, sequence);
      await connection.inOrder(storing(connection, database.dialect, [realm, sequence, changes]));
    }),

  writersReader: (realm) => new SqlReader(database.reads, realm),

  commit: (...commit) => commitTogether(database, [commit]),

  refusesRepeatedKeys: true,

  dueTimers: (now, limit) =>
    database.reads.query(
      `select realm, id from lists where list = '${TIMER_LIST}' and sort <= ? order by sort limit ?`,
      [now, limit],
    ),

  async prune(what, before, spared = []) {
    if (what === "deletedRealms") return pruneDeletedRealms(database);
    const [table, key, kind] = PERISHABLE[what];
    const condition = kind + " and type <> ?".repeat(spared.length);
    const sql = `delete from ${table} where (realm, ${key}) in (
      select realm, ${key} from ${table} where ${condition} and at < ? order by at limit ?
    ) returning 1`;
    const gone = await database.transaction((tx) =>
      tx.query(sql, [...spared, before, PRUNED_AT_ONCE]),
    );
    return gone.length === PRUNED_AT_ONCE;
  },

  trimLogs: logTrimmer(database),

  traces: sqlTraces(database),

  install: installRecords(database),

  close: () => database.close(),
});
