import type { Connection, Database, Value } from "../database.ts";
import { MIGRATIONS, schemaOf, upgrade } from "../migrations.ts";
import { CARRIED } from "./carried.ts";
import { checkBackup, writeBackup, type BackupSummary, type Page } from "./file.ts";

const INSERTED_AT_ONCE = 100;

const marks = (values: readonly unknown[]): string => `(${values.map(() => "?").join()})`;

async function* pagesOf(connection: Connection, schema: number): AsyncGenerator<Page> {
  for (const { table, key, since, only = "true", rowsAtOnce = 2000 } of CARRIED) {
    if (since > schema) continue;
    let after: Value[] = [];
    for (;;) {
      const later = after.length > 0 ? `and (${key.join()}) > ${marks(key)}` : "";
      const rows = await connection.query<Record<string, Value>>(
        `select * from ${table} where ${only} ${later} order by ${key.join()} limit ${rowsAtOnce}`,
        after,
      );
      const last = rows.at(-1);
      if (!last) break;
      yield { table, columns: Object.keys(last), rows: rows.map((row) => Object.values(row)) };
      after = key.map((column) => last[column] ?? null);
    }
  }
}

export const saveBackup = (database: Database, file: string): Promise<BackupSummary> =>
  database.snapshot(async (connection) => {
    const schema = await schemaOf(connection);
    return writeBackup(file, schema, pagesOf(connection, schema));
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
    for (const { table } of CARRIED) {
      if ((await connection.query(`select 1 from ${table} limit 1`)).length > 0) {
        throw new Error("it already has data. Name a new data folder, or an empty database");
      }
    }
    if (schema < MIGRATIONS.length) {
      const tables = [...CARRIED.map(({ table }) => table), "guildhall_migrations"];
      await connection.script(tables.map((table) => `drop table ${table}`).join(";"));
      await upgrade(connection, dialect, schema);
    }
    await checkBackup(file, (page) => insert(connection, page));
    await upgrade(connection, dialect);
  });
