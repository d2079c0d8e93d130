import { hash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import pg from "pg";
import { StoreUnavailable } from "../../engine/index.ts";
import { columnOf, insertSql, propertiesOf, selectList } from "./database.ts";
import type { Connection, Database, Dialect, Step, Table, Value } from "./database.ts";
import { withFix } from "./postgres-advice.ts";
import { binaryArray } from "./postgres-arrays.ts";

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

/**
 * A process that hangs loses the realm's lock after ten seconds, and a server that was told not to
 * wait for its disk waits for this commit all the same.
 */
const BEGIN_WRITING = `begin isolation level read committed;
  set local idle_in_transaction_session_timeout = '10s';
  select set_config('synchronous_commit', 'on', true)
  where current_setting('synchronous_commit') = 'off'`;

/**
 * The database counts as unavailable if it gave no answer, or an error about connections,
 * resources, shutdown, its disk, a standby or a lock.
 */
const translate = (error: unknown): unknown =>
  error instanceof pg.DatabaseError &&
  !/^(08|53|57|58|25006|25P03|55P03|40P01)/.test(error.code ?? "")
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

/** Rows travel as one array for each column, so that one statement serves any number of them. */
function unnest<Row, Key extends keyof Row & string>(
  table: Table<Row>,
  properties: readonly Key[],
  rows: readonly Pick<Row, Key>[],
): { from: string; matches: string; arrays: unknown[] } {
  const arrays = properties.map((property) => `?::${table.columns[property]}[]`);
  const columns = properties.map(columnOf);
  return {
    from: `unnest(${arrays.join(", ")}) as given (${columns.join(", ")})`,
    matches: columns.map((column) => `${table.name}.${column} = given.${column}`).join(" and "),
    arrays: properties.map((property) =>
      binaryArray(
        table.columns[property],
        rows.map((row) => row[property] as Value),
      ),
    ),
  };
}

/** The first failure is the cause; those behind it only say that the transaction has ended. */
async function allOf(sent: Promise<unknown>[]): Promise<void> {
  const failed = (await Promise.allSettled(sent)).find(({ status }) => status === "rejected");
  if (failed) throw (failed as PromiseRejectedResult).reason;
}

function connect(client: pg.Pool | pg.PoolClient, isPooled: boolean): Connection {
  const send = async <Row>(query: pg.QueryConfig): Promise<Row[]> => {
    try {
      return (await client.query(query)).rows as Row[];
    } catch (error) {
      throw translate(error);
    }
  };
  const query = <Row>(sql: string, values: readonly unknown[] = []): Promise<Row[]> =>
    send({ ...prepared(sql), ...(isPooled && { name: undefined }), values: [...values] });

  return {
    query,

    select(table, realm, by, keys) {
      // PostgreSQL's text cannot hold a NUL, and asking for one would fail a stranger's read too.
      const possible = keys.filter((key) => by.every((part) => !String(key[part]).includes("\0")));
      const { from, matches, arrays } = unnest(table, by, possible);
      // The limit keeps this one index look-up for each key, whatever the planner has guessed.
      const one = `select ${selectList(table)} from ${table.name} where realm = ? and ${matches} limit 1`;
      return query(`select found.* from ${from}, lateral (${one}) as found`, [...arrays, realm]);
    },

    async insert(table, realm, rows) {
      if (rows.length === 0) return;
      const { from, arrays } = unnest(table, propertiesOf(table), rows);
      await query(insertSql(table, `select ?::text, * from ${from}`), [realm, ...arrays]);
    },

    async remove(table, realm, by, keys) {
      if (keys.length === 0) return;
      const { from, matches, arrays } = unnest(table, by, keys);
      const one = `select ctid from ${table.name} where realm = ? and ${matches} limit 1`;
      const found = `select found.ctid from ${from}, lateral (${one}) as found`;
      await query(`delete from ${table.name} where ctid = any (array(${found}))`, [
        ...arrays,
        realm,
      ]);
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

interface Connections {
  pool: pg.Pool;
  isPooled: boolean;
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
  { pool, isPooled }: Connections,
  work: (connection: Connection, commit: Step) => Promise<T>,
): Promise<T> {
  const client = await pool.connect().catch((error: unknown) => {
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
    return await work(connect(client, isPooled), commit);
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
  const isPooled = await isBehindPooler(pool).catch(async (error: unknown) => {
    await pool.end();
    throw translate(error);
  });
  const main = { pool, isPooled };
  // A slow download holds its snapshot for long, so snapshots have a pool of their own.
  const snapshots = { pool: openPool(url, 4), isPooled };
  return {
    dialect,
    atOnce: (steps) =>
      borrow(main, async (connection, commit) => {
        const sent = [connection.script(BEGIN_WRITING), ...steps(connection).map((step) => step())];
        // A step that fails before it is sent ends no transaction, so the commit must not follow it.
        await Promise.race([Promise.all(sent), nextTurn()]);
        await allOf([...sent, commit()]);
      }),
    reads: connect(pool, isPooled),
    transaction: (work) => within(main, BEGIN_WRITING, work),
    snapshot: (work) => within(snapshots, "begin isolation level repeatable read read only", work),
    close: async () => void (await Promise.all([pool.end(), snapshots.pool.end()])),
  };
}
