import { clusterOf } from "./citus.ts";
import type { Connection } from "./database.ts";
import { MIGRATIONS } from "./migrations.ts";

export interface Inspection {
  /** How many migrations the database has had, and how many there are. */
  format: number;
  newest: number;
  /** The first fault in SQLite's own check of its file. */
  damage?: string;
  /** PostgreSQL's settings that trade durability for speed, of those that are off. */
  lax: string[];
  /** Set when PostgreSQL's role may not create tables: the statement that lets it. */
  grant?: string;
  /** Set when the realms are spread over a Citus cluster. */
  workers?: Worker[];
}

interface Worker {
  name: string;
  /** Why the coordinator cannot reach it. */
  failure?: string;
  lax: string[];
}

async function column<T>(connection: Connection, sql: string): Promise<T[]> {
  const rows = await connection.query<Record<string, T>>(sql);
  return rows.flatMap((row) => Object.values(row));
}

async function versionOf(
  connection: Connection,
  findTable: string,
): Promise<Omit<Inspection, "lax">> {
  const [table] = await column(connection, findTable);
  const [format] = table
    ? await column<number | null>(connection, "select max(version) from guildhall_migrations")
    : [];
  return { format: format ?? 0, newest: MIGRATIONS.length };
}

export async function inspectSqlite(connection: Connection): Promise<Inspection> {
  const [verdict] = await column<string>(connection, "pragma quick_check(1)");
  const findTable = "select name from sqlite_schema where name = 'guildhall_migrations'";
  const damage = verdict === "ok" ? undefined : verdict?.split("\n").at(-1);
  return { ...(await versionOf(connection, findTable)), damage, lax: [] };
}

const LAX = "from pg_settings where name in ('fsync', 'full_page_writes') and setting = 'off'";

async function inspectWorkers(connection: Connection): Promise<Worker[]> {
  const answers = await connection.query<{ name: string; success: boolean; result: string }>(
    "select nodename || ':' || nodeport as name, success, result from run_command_on_workers(?)",
    [`select string_agg(name, ' ') ${LAX}`],
  );
  return answers.map(({ name, success, result }) =>
    success ? { name, lax: result.match(/\w+/g) ?? [] } : { name, failure: result, lax: [] },
  );
}

export async function inspectPostgres(connection: Connection): Promise<Inspection> {
  const lax = await column<string>(connection, `select name ${LAX}`);
  const workers = (await clusterOf(connection)) && (await inspectWorkers(connection));
  const [grant] = await column<string>(
    connection,
    `select format('grant usage, create on schema %I to %I', name, current_user)
     from (select coalesce(current_schema(), 'public') as name) as wanted
     where current_schema() is null or not has_schema_privilege(current_schema(), 'create')`,
  );
  const version = await versionOf(connection, "select to_regclass('guildhall_migrations')");
  return { ...version, lax, grant, workers };
}
