import { TIMER_LIST } from "../../engine/ledger/storage/port.ts";
import type { Connection, Database, Dialect } from "./database.ts";
import { relistNames } from "./name-lists.ts";
import { openItemAccounts } from "./opening-items.ts";

/** Statements for a dialect, or code for a change that SQL cannot make. */
type Migration = ((dialect: Dialect) => string) | { run(connection: Connection): Promise<void> };

/** Migration n is at index n - 1. Once released, one is never edited: add the next. */
export const MIGRATIONS: Migration[] = [
  ({ text, integer, real, clustered }) => `
    create table install (key ${text} primary key, value text not null) ${clustered};

    create table realms (
      id ${text} primary key,
      created_at ${integer} not null,
      sequence ${integer} not null
    ) ${clustered};

    -- Not clustered, or SQLite would read a long document whole just to compare its key.
    create table documents (
      realm ${text} not null,
      kind ${text} not null,
      id ${text} not null,
      version ${integer} not null,
      data text not null,
      listings text not null,
      primary key (realm, kind, id)
    );

    create table lists (
      realm ${text} not null,
      list ${text} not null,
      sort ${real} not null,
      id ${text} not null,
      primary key (realm, list, sort, id)
    ) ${clustered};
    create index due_timers on lists (sort) where list = '${TIMER_LIST}';

    create table tallies (
      realm ${text} not null,
      list ${text} not null,
      bits ${integer} not null,
      bucket ${real} not null,
      count ${integer} not null,
      primary key (realm, list, bits, bucket)
    ) ${clustered};

    create table entries (
      realm ${text} not null,
      id ${integer} not null,
      at ${integer} not null,
      command text not null,
      command_id ${integer} not null,
      actor text not null,
      reason text not null,
      note text,
      currency text not null,
      amount ${integer} not null check (amount > 0),
      source ${text} not null,
      target ${text} not null check (target <> source),
      source_balance ${integer} check (source_balance >= 0),
      target_balance ${integer} check (target_balance >= 0),
      primary key (realm, id)
    ) ${clustered};
    create index entries_by_source on entries (realm, source, id);
    create index entries_by_target on entries (realm, target, id);

    create table events (
      realm ${text} not null,
      id ${integer} not null,
      at ${integer} not null,
      subject text not null,
      type text not null,
      data text not null,
      primary key (realm, id)
    ) ${clustered};

    create table notices (
      realm ${text} not null,
      id ${integer} not null,
      at ${integer} not null,
      recipient text,
      type text not null,
      data text not null,
      primary key (realm, id)
    ) ${clustered};

    create index personal_notices_by_age on notices (at) where recipient is not null;
    create index realm_notices_by_age on notices (at) where recipient is null;

    create table replies (
      realm ${text} not null,
      key ${text} not null,
      at ${integer} not null,
      digest text not null,
      outcome text not null,
      primary key (realm, key)
    );
    create index replies_by_age on replies (at);`,

  { run: relistNames },
  { run: openItemAccounts },
];

/** The database cannot be used as it is; the message says why. */
export class StoreUnusable extends Error {
  override readonly name = "StoreUnusable";
}

/** How many migrations a database has had. Until the transaction ends, no other process migrates. */
async function lockSchema(connection: Connection, dialect: Dialect): Promise<number> {
  await connection.script(
    `${dialect.migrationLock};
    create table if not exists guildhall_migrations (version ${dialect.integer} primary key)`,
    { isSlow: true },
  );
  return schemaOf(connection);
}

export async function schemaOf(connection: Connection): Promise<number> {
  const [row] = await connection.query<{ version: number | null }>(
    "select max(version) as version from guildhall_migrations",
  );
  const current = row?.version ?? 0;
  if (current > MIGRATIONS.length) {
    throw new StoreUnusable(
      `a newer Guildhall wrote it (format ${current}; this one reads up to ${MIGRATIONS.length}). Upgrade Guildhall`,
    );
  }
  return current;
}

/** Runs the migrations that are missing, up to `target`, in the caller's transaction. */
export async function upgrade(
  connection: Connection,
  dialect: Dialect,
  target = MIGRATIONS.length,
): Promise<void> {
  const current = await lockSchema(connection, dialect);
  for (const [index, migration] of MIGRATIONS.slice(0, target).entries()) {
    if (index < current) continue;
    if ("run" in migration) await migration.run(connection);
    else await connection.script(migration(dialect), { isSlow: true });
    await dialect.sharding?.distributeTables(connection);
    await connection.query("insert into guildhall_migrations values (?)", [index + 1]);
  }
}

/** Brings the schema up to date in one transaction. `before` runs first if there is an older one. */
export async function migrate(
  database: Database,
  before?: (schema: number) => Promise<unknown>,
): Promise<void> {
  const { dialect } = database;
  const current = await database.transaction((connection) => lockSchema(connection, dialect));
  if (current === MIGRATIONS.length) return;
  if (current > 0) await before?.(current);
  await database.transaction((connection) => upgrade(connection, dialect));
}
