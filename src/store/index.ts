import { existsSync, mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Store } from "../engine/index.ts";
import type { Database } from "./database.ts";
import { migrate, StoreUnusable } from "./migrations.ts";
import { sqlStore } from "./store.ts";

export { StoreUnusable };

export interface StoreOptions {
  /** The folder of the SQLite file. */
  data?: string;
  /** A `postgres://` URL, used instead of SQLite. */
  databaseUrl?: string;
  /** Refuses to make a new SQLite file, for work that is pointless on an empty one. */
  mustExist?: boolean;
}

export const DEFAULT_DATA = "./guildhall-data";

export const sqlitePath = (data = DEFAULT_DATA): string => join(resolve(data), "guildhall.sqlite");

/** Each driver is loaded only when it is used. */
async function openDatabase(options: StoreOptions): Promise<Database> {
  const { data = DEFAULT_DATA, databaseUrl, mustExist } = options;
  if (databaseUrl) return (await import("./postgres.ts")).openPostgres(databaseUrl);

  if (mustExist && !existsSync(sqlitePath(data))) throw new Error("there is no such file");
  // The folder holds the key that signs players' tokens.
  mkdirSync(data, { recursive: true, mode: 0o700 });
  return (await import("./sqlite.ts")).openSqlite(sqlitePath(data));
}

/**
 * Opens the database and migrates it.
 * @throws StoreUnusable with the place and the cause, and never the URL's password.
 */
export async function openStore(options: StoreOptions): Promise<Store> {
  let database: Database | undefined;
  try {
    database = await openDatabase(options);
    await migrate(database);
    return sqlStore(database);
  } catch (cause) {
    await database?.close();
    const place = options.databaseUrl ? "the PostgreSQL database" : sqlitePath(options.data);
    throw new StoreUnusable(`Cannot open ${place}: ${(cause as Error).message}.`, { cause });
  }
}
