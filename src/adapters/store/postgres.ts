import { hash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import pg from "pg";
import { StoreUnavailable } from "../../engine/index.ts";
import { clusterOf, sharding } from "./citus.ts";
import { insertSql, propertiesOf, selectList } from "./database.ts";
import type { Connection, Database, Dialect, Step, Table } from "./database.ts";
import { withFix } from "./postgres-advice.ts";
import { canBeStored, columnArrays, lookUpSql, unnestSql } from "./postgres-arrays.ts";

const dialect: Dialect = {
  text: 'text collate "C"',
  integer: "bigint",
  real: "double precision",
  clustered: "",
  forUpdate: "for update",
  migrationLock: "select pg_advisory_xact_lock(hashtext('guildhall migrations'))",
};

const SLOW_LIMIT_MS = 6 * 3_600_000;

/** Every bigint that Guildhall stores is a safe integer. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

/** A process that hangs loses the realm's lock after ten seconds. */
const BEGIN_WRITING = `begin isolation level read committed;
  set local idle_in_transaction_session_timeout = '10s'`;
const BEGIN_SNAPSHOT = "begin isolation level repeatable read read only";

/** A server that was told not to wait for its disk waits for a commit all the same. */
const BEGIN = {
  plain: {
    writing: `${BEGIN_WRITING}; select set_config('synchronous_commit', 'on', true)
      where current_setting('synchronous_commit') = 'off'`,
    snapshot: BEGIN_SNAPSHOT,
  },
  citus: {
    writing: `${BEGIN_WRITING}; set local citus.propagate_set_commands = 'local';
      set local synchronous_commit = on`,
    // Each connection to a worker has a snapshot of its own, so there must be only one.
    snapshot: `${BEGIN_SNAPSHOT}; set local citus.max_adaptive_executor_pool_size = 1`,
  },
};

/** A statement takes 65,535 parameters at most. */
const VALUES_AT_ONCE = 1000;

/**
 * The errors about connections, resources, shutdown, a disk, a standby or a lock, and any that stops
 * the server. Two come as internal errors: a table's file that cannot grow past a quota, which is
 * raised in `md.c`, and a Citus worker that died during a statement.
 */
const isOutage = ({ code = "", where = "", severity, file }: pg.DatabaseError): boolean =>
  severity === "PANIC" ||
  /^(08|53|57|58|25006|25P03|55P03|40P01)/.test(code) ||
  (code === "XX000" && (file === "md.c" || where.includes("while executing command on")));

/** The database also counts as unavailable if it gave no answer. */
const translate = (error: unknown): unknown =>
  error instanceof pg.DatabaseError && !isOutage(error)
    ? Object.assign(error, { message: withFix(error.message) })
    : unavailable(error);

function unavailable(cause: unknown): StoreUnavailable {
  const first: unknown = cause instanceof AggregateError ? cause.errors[0] : cause;
  const message = first instanceof Error ? first.message : String(first);
  return new StoreUnavailable(withFix(message), { cause });
}

const statements = new Map<string, { name: string; text: string }>();

/** Names a statement, so that each connection parses it once. */
function prepared(sql: string): { name: string; text: string } {
  let statement = statements.get(sql);
  if (!statement) {
    let count = 0;
    // Where processes share a connection, one name must mean one statement to all of them.
    const name = hash("sha256", sql, "base64url");
    statement = { name, text: sql.replace(/\?/g, () => `$${++count}`) };
    statements.set(sql, statement);
  }
  return statement;
}

/** The first failure is the cause; those behind it only say that the transaction has ended. */
async function allOf(sent: Promise<unknown>[]): Promise<void> {
  const failed = (await Promise.allSettled(sent)).find(({ status }) => status === "rejected");
  if (failed) throw (failed as PromiseRejectedResult).reason;
}

interface Server {
  isPooled: boolean;
  isSharded: boolean;
}

function connect(client: pg.Pool | pg.PoolClient, { isPooled, isSharded }: Server): Connection {
  const send = async <Row>(query: pg.QueryConfig): Promise<Row[]> => {
    try {
      return (await client.query(query)).rows as Row[];
    } catch (error) {
      throw translate(error);
    }
  };
  const query = <Row>(sql: string, values: readonly unknown[] = []): Promise<Row[]> =>
    send({ ...prepared(sql), ...(isPooled && { name: undefined }), values: [...values] });

  /** Citus would commit an insert from a select in two phases, and show it late if a worker died. */
  function insertValues<Row>(
    table: Table<Row>,
    realm: string,
    rows: readonly Row[],
  ): Promise<void> {
    const properties = propertiesOf(table);
    const sent: Promise<unknown>[] = [];
    for (let done = 0; done < rows.length; done += VALUES_AT_ONCE) {
      const values: unknown[] = [realm];
      const tuples = rows
        .slice(done, done + VALUES_AT_ONCE)
        .map((row) => `($1, ${properties.map((each) => `$${values.push(row[each])}`).join()})`);
      sent.push(send({ text: insertSql(table, `values ${tuples.join()}`), values }));
    }
    return allOf(sent);
  }

  return {
    query,

    select(table, realm, by, keys) {
      const possible = keys.filter((key) => by.every((part) => canBeStored(key[part])));
      const sql = lookUpSql(table, by, "found.*", selectList(table), "one");
      return query(sql, [...columnArrays(table, by, possible), realm]);
    },

    async insert(table, realm, rows) {
      if (rows.length === 0) return;
      if (isSharded) return insertValues(table, realm, rows);
      const properties = propertiesOf(table);
      const sql = insertSql(table, `select ?::text, * from ${unnestSql(table, properties, "one")}`);
      await query(sql, [realm, ...columnArrays(table, properties, rows)]);
    },

    async remove(table, realm, by, keys) {
      if (keys.length === 0) return;
      const found = lookUpSql(table, by, "found.ctid", "ctid", "one");
      const sql = `delete from ${table.name} where ctid = any (array(${found}))`;
      const values = [...columnArrays(table, by, keys), realm];
      // Citus needs the realm once more, which could lead a plain server to walk all its rows.
      await (isSharded ? query(`${sql} and realm = ?`, [...values, realm]) : query(sql, values));
    },

    inOrder: (steps) => allOf(steps.map((step) => step())),

    async script(text, { isSlow = false } = {}) {
      await send({ text, ...(isSlow && { query_timeout: SLOW_LIMIT_MS }) });
    },
  };
}

/**
 * The driver checks the certificate in every mode, and so refuses a private CA. This has it read
 * `sslmode` as psql does. `verify-ca` with no CA to check against keeps the stricter reading.
 */
function asPsqlReadsIt(url: string): string {
  const query = new URLSearchParams(/\?(.*)/.exec(url)?.[1]);
  const mode = query.get("sslmode");
  const applies =
    mode === "require" || mode === "prefer" || (mode === "verify-ca" && query.has("sslrootcert"));
  return applies && !query.has("uselibpqcompat") ? `${url}&uselibpqcompat=true` : url;
}

/**
 * A pooler such as PgBouncer gives its clients a process id of its own making. Behind one, the next
 * transaction may run on a connection that never saw a named statement, so none is named.
 */
async function isBehindPooler(pool: pg.Pool): Promise<boolean> {
  const client = await pool.connect();
  try {
    const { rows } = await client.query<{ pid: number }>("select pg_backend_pid() as pid");
    return rows[0]?.pid !== (client as unknown as { processID: number }).processID;
  } finally {
    client.release();
  }
}

async function examine(pool: pg.Pool): Promise<Server> {
  const plain = { isPooled: await isBehindPooler(pool), isSharded: false };
  return { ...plain, isSharded: (await clusterOf(connect(pool, plain))) !== undefined };
}

interface Connections extends Server {
  pool: pg.Pool;
}

function openPool(url: string, max: number): pg.Pool {
  const pool = new pg.Pool({
    connectionString: asPsqlReadsIt(url),
    max,
    types,
    connectionTimeoutMillis: 10_000,
    query_timeout: 60_000,
    keepAlive: true,
    pipeline: true,
    application_name: "guildhall",
  });
  // A broken connection fails its next query. Without a listener, its error would end the process.
  const ignore = (): void => undefined;
  return pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
}

async function borrow<T>(
  from: Connections,
  work: (connection: Connection, commit: Step) => Promise<T>,
): Promise<T> {
  const client = await from.pool.connect().catch((error: unknown) => {
    throw unavailable(error);
  });
  const commit = async (): Promise<void> => {
    const { command } = await client.query("commit").catch((error: unknown) => {
      throw unavailable(error);
    });
    // After a failed statement, PostgreSQL answers a commit by rolling back, with no error.
    if (command !== "COMMIT") throw new Error("PostgreSQL rolled the transaction back");
  };
  let broken = false;
  try {
    return await work(connect(client, from), commit);
  } catch (error) {
    await client.query("rollback").catch(() => (broken = true));
    throw error;
  } finally {
    client.release(broken);
  }
}

const within = <T>(
  from: Connections,
  begin: string,
  work: (connection: Connection) => Promise<T>,
): Promise<T> =>
  borrow(from, async (connection, commit) => {
    await connection.script(begin);
    const result = await work(connection);
    await commit();
    return result;
  });

export async function openPostgres(url: string): Promise<Database> {
  const pool = openPool(url, 10);
  const server = await examine(pool).catch(async (error: unknown) => {
    await pool.end();
    throw translate(error);
  });
  const begin = server.isSharded ? BEGIN.citus : BEGIN.plain;
  const main = { pool, ...server };
  // A slow download holds its snapshot for long, so snapshots have a pool of their own.
  const snapshots = { pool: openPool(url, 4), ...server };
  return {
    dialect: server.isSharded ? { ...dialect, sharding } : dialect,
    atOnce: (steps) =>
      borrow(main, async (connection, commit) => {
        const all = [() => connection.script(begin.writing), ...steps(connection)];
        const sent = all.map((step) => step());
        // A step that fails before it is sent ends no transaction, so the commit must not follow it.
        await Promise.race([Promise.all(sent), nextTurn()]);
        await allOf([...sent, commit()]);
      }),
    reads: connect(pool, server),
    transaction: (work) => within(main, begin.writing, work),
    snapshot: (work) => within(snapshots, begin.snapshot, work),
    close: async () => void (await Promise.all([pool.end(), snapshots.pool.end()])),
  };
}
