import type { Connection, Database, Dialect, Value } from "../database.ts";
import { MIGRATIONS, schemaOf, upgrade } from "../migrations.ts";
import { REALM_TABLES, STORED_TABLES, type StoredTable } from "../stored-tables.ts";
import { checkBackup, writeBackup, type BackupSummary, type Page } from "./file.ts";

const INSERTED_AT_ONCE = 100;

const marks = (values: readonly unknown[]): string => `(${values.map(() => "?").join()})`;

/** The rows of a table, or those of one realm in it. */
async function* pagesOfTable(
  connection: Connection,
  { table, key, only = "true", rowsAtOnce = 2000 }: StoredTable,
  realm: string[] = [],
): AsyncGenerator<Page> {
  const where = realm.length > 0 ? `${only} and realm = ?` : only;
  let after: Value[] = [];
  for (;;) {
    const later = after.length > 0 ? `and (${key.join()}) > ${marks(key)}` : "";
    const rows = await connection.query<Record<string, Value>>(
      `select * from ${table} where ${where} ${later} order by ${key.join()} limit ${rowsAtOnce}`,
      [...realm, ...after],
    );
    const last = rows.at(-1);
    if (!last) return;
    yield { table, columns: Object.keys(last), rows: rows.map((row) => Object.values(row)) };
    if (rows.length < rowsAtOnce) return;
    after = key.map((column) => last[column] ?? null);
  }
}

async function* pagesOf(
  connection: Connection,
  { sharding }: Dialect,
  schema: number,
): AsyncGenerator<Page> {
  // A page across realms would read as many rows from every shard.
  const realms =
    sharding && (await connection.query<{ id: string }>("select id from realms order by id"));
  for (const stored of STORED_TABLES.filter(({ since }) => since <= schema)) {
    if (!realms || !REALM_TABLES.includes(stored)) yield* pagesOfTable(connection, stored);
    else for (const { id } of realms) yield* pagesOfTable(connection, stored, [id]);
  }
}

export const saveBackup = (database: Database, file: string): Promise<BackupSummary> =>
  database.snapshot(async (connection) => {
    const schema = await schemaOf(connection);
    return writeBackup(file, schema, pagesOf(connection, database.dialect, schema));
  });

async function insert(connection: Connection, { table, columns, rows }: Page): Promise<void> {
  for (let done = 0; done < rows.length;) {
    // Statements of two sizes only, since each one stays prepared.
    const some = rows.slice(
      done,
      done + (rows.length - done < INSERTED_AT_ONCE ? 1 : INSERTED_AT_ONCE),
    );
    const values = Array(some.length).fill(marks(columns)).join();
    await connection.query(
      `insert into ${table} (${columns.join()}) values ${values}`,
      some.flat(),
    );
    done += some.length;
  }
}

/** Rows go into the tables as they were when the backup was taken, which are then migrated. */
export const loadBackup = (database: Database, file: string, schema: number): Promise<void> =>
  database.transaction(async (connection) => {
    const { dialect } = database;
    await upgrade(connection, dialect);
    for (const { table } of STORED_TABLES) {
      if ((await connection.query(`select 1 from ${table} limit 1`)).length > 0) {
        throw new Error("it already has data. Name a new data folder, or an empty database");
      }
    }
    if (schema < MIGRATIONS.length) {
      const tables = [...STORED_TABLES.map(({ table }) => table), "guildhall_migrations"];
      await connection.script(tables.map((table) => `drop table ${table}`).join(";"));
      await upgrade(connection, dialect, schema);
    }
    await checkBackup(file, (page) => insert(connection, page));
    await upgrade(connection, dialect);
  });
