import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import pg from "pg";
import { describe, inject, onTestFinished } from "vitest";
import { sqlitePath } from "../../src/adapters/store/index.ts";

const { postgresUrl } = inject("services");

/** A folder that is removed after the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "guildhall-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function onPostgres(connectionString, sql) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

/** The store options of an empty database that lasts for one test. */
export async function emptyDatabase(kind = "SQLite", terms = "") {
  if (kind === "SQLite") return { data: scratchFolder() };
  const name = `test_${randomBytes(6).toString("hex")}`;
  await onPostgres(postgresUrl, `create database ${name} ${terms}`);
  onTestFinished(() => onPostgres(postgresUrl, `drop database ${name} with (force)`));
  const url = new URL(postgresUrl);
  url.pathname = name;
  return { databaseUrl: url.href };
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
