import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { StoreDamaged, StoreUnavailable } from "../../engine/ledger/storage/port.ts";
import { columnOf, insertSql, propertiesOf, selectList } from "./database.ts";
import type { Connection, Database, Dialect, Value } from "./database.ts";

const LOCK_WAIT_MS = 15_000;

/** Rarer checkpoints copy a busy page once instead of many times. They take nothing from durability. */
const PRAGMAS = `
  pragma synchronous = FULL;
  pragma fullfsync = ON;
  pragma wal_autocheckpoint = 24000;
  pragma journal_size_limit = ${128 * 2 ** 20}`;

const dialect: Dialect = {
  text: "text",
  integer: "integer",
  real: "real",
  clustered: "without rowid",
  forUpdate: "",
  migrationLock: "",
};

const codeOf = (error: unknown): string => (error instanceof Sqlite.SqliteError ? error.code : "");

function translate(error: unknown): Error {
  const [code, { message }] = [codeOf(error), error as Error];
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) return new StoreDamaged(message, { cause: error });
  return /^SQLITE_(BUSY|FULL|IOERR|NOMEM|CANTOPEN|READONLY|PROTOCOL)/.test(code)
    ? new StoreUnavailable(message, { cause: error })
    : (error as Error);
}

function promised<T>(work: () => T): Promise<T> {
  try {
    return Promise.resolve(work());
  } catch (error) {
    return Promise.reject(translate(error));
  }
}

/**
 * SQLite compiles a statement again on every run if a parameter could change its plan, as a limit
 * or a match for a partial index can. The planner does not look at a parameter behind a plus sign.
 */
const withFixedPlan = (sql: string): string => sql.replace(/\b(limit|list =) \?/g, "$1 +?");

interface Prepared {
  statement: Sqlite.Statement<Value[]>;
  /** The names of its result's columns. */
  columns: string[];
}

function prepare(file: Sqlite.Database, sql: string): Prepared {
  const statement = file.prepare<Value[]>(withFixedPlan(sql));
  const columns = statement.reader ? statement.raw().columns() : [];
  return { statement, columns: columns.map(({ name }) => name) };
}

/** Objects are made several times as fast here as inside the driver. */
function rowsOf<Row>({ statement, columns }: Prepared, params: readonly Value[]): Row[] {
  return (statement.all(...params) as Value[][]).map((values) => {
    const row: Record<string, Value | undefined> = {};
    columns.forEach((column, at) => (row[column] = values[at]));
    return row as Row;
  });
}

function connect(file: Sqlite.Database): Connection {
  const statements = new Map<string, Prepared>();
  const prepared = (name: string, sql: () => string): Prepared => {
    let known = statements.get(name);
    if (!known) statements.set(name, (known = prepare(file, sql())));
    return known;
  };
  const valuesOf = <Row>(row: Row, properties: readonly (keyof Row)[]): Value[] =>
    properties.map((property) => row[property] as Value);

  return {
    query: <Row>(sql: string, params: readonly Value[] = []) =>
      promised(() => {
        const query = prepared(sql, () => sql);
        if (query.statement.reader) return rowsOf<Row>(query, params);
        query.statement.run(...params);
        return [];
      }),

    select: (table, realm, by, keys) =>
      promised(() => {
        const query = prepared(`select ${table.name} ${by.join()}`, () => {
          const on = by.map((key, at) => `${table.name}.${columnOf(key)} = wanted.value ->> ${at}`);
          return `select ${selectList(table)} from json_each(?) as wanted
            cross join ${table.name} on realm = ? and ${on.join(" and ")}`;
        });
        return rowsOf(query, [JSON.stringify(keys.map((key) => valuesOf(key, by))), realm]);
      }),

    // In one transaction, a prepared statement for each row is as quick as a multi-row one.
    insert: (table, realm, rows) =>
      promised(() => {
        const properties = propertiesOf(table);
        const { statement } = prepared(`insert ${table.name}`, () =>
          insertSql(table, `values (?${", ?".repeat(properties.length)})`),
        );
        for (const row of rows) statement.run(realm, ...valuesOf(row, properties));
      }),

    remove: (table, realm, by, keys) =>
      promised(() => {
        const { statement } = prepared(`remove ${table.name} ${by.join()}`, () => {
          const where = by.map((key) => `${columnOf(key)} = ?`).join(" and ");
          return `delete from ${table.name} where realm = ? and ${where}`;
        });
        for (const key of keys) statement.run(realm, ...valuesOf(key, by));
      }),

    // A full disk ends the transaction, and a step sent after that would commit by itself.
    async inOrder(steps) {
      for (const step of steps) await step();
    },

    script: (sql) => promised(() => void file.exec(sql)),
  };
}

/** Waits for another process's lock by sleeping, since SQLite's own waiting would stop the server. */
async function whenFree(attempt: () => void): Promise<void> {
  const deadline = Date.now() + LOCK_WAIT_MS;
  for (;;) {
    try {
      attempt();
      return;
    } catch (error) {
      if (!codeOf(error).startsWith("SQLITE_BUSY") || Date.now() > deadline) throw translate(error);
      await sleep(1 + Math.random() * 2);
    }
  }
}

export interface SqliteDatabase extends Database {
  /** Runs `work` once this process's earlier writes are done, and holds back its later ones. */
  inTurn<T>(work: () => Promise<T>): Promise<T>;
  /** Whether work is waiting behind that whose turn it is. */
  isTurnWanted(): boolean;
}

export async function openSqlite(path: string, morePragmas = ""): Promise<SqliteDatabase> {
  const writing = new Sqlite(path, { timeout: 0 });
  try {
    await whenFree(() => writing.pragma("journal_mode = WAL"));
    if (writing.pragma("journal_mode", { simple: true }) !== "wal") {
      throw new Error(
        "its disk cannot keep SQLite's write-ahead log. Use a folder on a local disk",
      );
    }
    await whenFree(() => writing.exec(`${PRAGMAS}; ${morePragmas}`));
  } catch (error) {
    writing.close();
    throw error;
  }
  const reading = new Sqlite(path, { readonly: true });
  const writes = connect(writing);
  let turn: Promise<unknown> = Promise.resolve();
  let waiting = 0;

  async function transact<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    await whenFree(() => writing.exec("begin immediate"));
    try {
      const result = await work(writes);
      await writes.script("commit");
      return result;
    } finally {
      if (writing.inTransaction) writing.exec("rollback");
    }
  }

  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    waiting++;
    const mine = turn.then(() => (waiting--, work()));
    turn = mine.catch(() => undefined);
    return mine;
  }

  return {
    dialect,
    reads: connect(reading),
    inTurn,
    isTurnWanted: () => waiting > 0,
    transaction: (work) => inTurn(() => transact(work)),
    atOnce: (steps) => inTurn(() => transact(() => writes.inOrder(steps(writes)))),

    async snapshot(work) {
      const file = new Sqlite(path, { readonly: true });
      try {
        // A snapshot is mostly read once, from end to end, so a large cache would only be filled.
        file.exec("pragma cache_size = -2000; begin");
        return await work(connect(file));
      } finally {
        file.close();
      }
    },

    async close() {
      await turn;
      reading.close();
      writing.close();
    },
  };
}
