import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { describe, inject, onTestFinished } from "vitest";
import { emptySchema, onPostgres } from "../../bench/support/cluster.ts";
import { distribute, sqlitePath } from "../../src/adapters/store/index.ts";

const { postgresUrl, isCitus } = inject("services");

/** A folder that is removed after the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "guildhall-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** On Citus, the store options of a place for one test in which nothing is distributed yet. */
export async function undistributedDatabase() {
  const { url, drop } = await emptySchema(postgresUrl);
  onTestFinished(drop);
  return { databaseUrl: url };
}

/** A database of its own, for a test that sets one up or alters it. On Citus it is a plain one. */
export async function plainPostgres(terms = "") {
  const name = `test_${randomBytes(6).toString("hex")}`;
  await onPostgres(postgresUrl, `create database ${name} ${terms}`);
  onTestFinished(() => onPostgres(postgresUrl, `drop database ${name} with (force)`));
  const url = new URL(postgresUrl);
  url.pathname = name;
  return { databaseUrl: url.href };
}

/** The store options of an empty database that lasts for one test. On Citus it is distributed. */
export async function emptyDatabase(kind = "SQLite") {
  if (kind === "SQLite") return { data: scratchFolder() };
  if (!isCitus) return plainPostgres();
  const database = await undistributedDatabase();
  await distribute({ ...database, shards: 4 });
  return database;
}

/** Runs one statement behind Guildhall's back, and returns its rows. */
export async function rawSql({ data, databaseUrl }, sql) {
  if (databaseUrl) return onPostgres(databaseUrl, sql);
  const file = new Sqlite(sqlitePath(data));
  try {
    const statement = file.prepare(sql);
    return statement.reader ? statement.all() : (statement.run(), []);
  } finally {
    file.close();
  }
}

/** Declares the same suite for both databases. */
export function onBothDatabases(title, suite) {
  describe(`${title} on SQLite`, () => suite("SQLite"));
  describe.skipIf(!postgresUrl)(`${title} on PostgreSQL`, () => suite("PostgreSQL"));
}

/**
 * Makes whoever changes a certain entry wait without end, so that a program which is to be killed
 * halfway cannot finish first. Gives the way to undo that, once the program is dead.
 */
export async function stallAt(database, event, condition) {
  const trigger = `create trigger stall before ${event} on entries for each row when (${condition})`;
  if (database.data) {
    const endless =
      "with recursive n(i) as (select 1 union all select i from n) select max(i) from n";
    await rawSql(database, `${trigger} begin select (${endless}); end`);
    return () => rawSql(database, "drop trigger stall");
  }
  // A distributed table takes no trigger.
  if (isCitus) return () => undefined;
  await rawSql(
    database,
    `create function stall() returns trigger language plpgsql as 'begin perform pg_sleep(600); end';
     ${trigger} execute function stall()`,
  );
  // A sleeping session does not notice that its client is gone, unless it is told to look.
  const name = new URL(database.databaseUrl).pathname.slice(1);
  await rawSql(database, `alter database ${name} set client_connection_check_interval = 100`);
  return () => rawSql(database, "drop function stall cascade");
}
