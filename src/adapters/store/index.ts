import { existsSync, mkdirSync } from "node:fs";
import type { Store } from "../../engine/index.ts";
import { StoreDamaged } from "../../engine/ledger/storage/port.ts";
import { beforeMigration } from "./backups/automatic.ts";
import { BackupError, checkBackup, type BackupSummary } from "./backups/file.ts";
import { loadBackup, saveBackup } from "./backups/tables.ts";
import { distribute as distributeDatabase, type Cluster } from "./citus.ts";
import { withCommitThread, type Workload } from "./commit-thread.ts";
import type { SqliteDatabase } from "./sqlite.ts";
import type { Database } from "./database.ts";
import { checkPostgres } from "./fitness.ts";
import { inspectPostgres, inspectSqlite, type Inspection } from "./inspection.ts";
import { lossAdvice, LOST, restoreAdvice } from "./lost-file.ts";
import { migrate, StoreUnusable } from "./migrations.ts";
import { DEFAULT_DATA, sqlitePath } from "./places.ts";
import { postgresStore } from "./postgres-store.ts";
import { sqlStore } from "./store.ts";

export { keepDailyBackups, newestDailyBackup, takeDailyBackup } from "./backups/automatic.ts";
export { lossAdvice, LOST, restoreAdvice, StoreDamaged };
export { BackupError, DEFAULT_DATA, sqlitePath, checkBackup, StoreUnusable, type BackupSummary };

export interface StoreOptions {
  /** The folder of the SQLite file. */
  data?: string;
  /** A `postgres://` URL, used instead of SQLite. */
  databaseUrl?: string;
  /** Refuses to make a new SQLite file, for work that is pointless on an empty one. */
  mustExist?: boolean;
  /** Commits to SQLite on a thread of its own, which pays in a busy process that runs for long. `serve` turns it on. */
  commitThread?: Workload;
}

const placeOf = ({ data, databaseUrl }: StoreOptions): string =>
  databaseUrl ? "the PostgreSQL database" : sqlitePath(data);

/** Each driver is loaded only when it is used. */
async function openDatabase(options: StoreOptions): Promise<Database> {
  const { data = DEFAULT_DATA, databaseUrl, mustExist } = options;
  if (databaseUrl) {
    const { openPostgres } = await import("./postgres.ts");
    const database = await openPostgres(databaseUrl);
    await checkPostgres(database.reads).catch(async (error: unknown) => {
      await database.close();
      throw error;
    });
    return database;
  }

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
  const { data = DEFAULT_DATA, databaseUrl } = options;
  try {
    const advice = databaseUrl ? undefined : await lossAdvice(data);
    if (advice) throw new Error(`it ${LOST}. ${advice}`);
    database = await openDatabase(options);
    await migrate(database, databaseUrl ? undefined : beforeMigration(database, data));
    if (databaseUrl) return postgresStore(database);
    return withCommitThread(
      sqlStore(database),
      database as SqliteDatabase,
      sqlitePath(data),
      options.commitThread,
    );
  } catch (cause) {
    await database?.close();
    const advice = cause instanceof StoreDamaged && (await restoreAdvice(data));
    const message = `Cannot open ${placeOf(options)}: ${(cause as Error).message}.`;
    throw new StoreUnusable(advice ? `${message} ${advice}.` : message, { cause });
  }
}

async function withDatabase<T>(
  options: StoreOptions,
  work: (database: Database) => Promise<T>,
): Promise<T> {
  const database = await openDatabase(options);
  return work(database).finally(() => database.close());
}

/** Inspects a database without creating or migrating it. */
export const inspect = (options: StoreOptions): Promise<Inspection> =>
  withDatabase({ ...options, mustExist: true }, (database) =>
    database.snapshot(options.databaseUrl ? inspectPostgres : inspectSqlite),
  );

/**
 * Spreads the realms over a Citus cluster's workers. It is safe to repeat.
 * @throws StoreUnusable with the cause, having changed nothing.
 */
export const distribute = (options: {
  databaseUrl: string;
  shards?: number;
}): Promise<Cluster & { isNew: boolean }> =>
  withDatabase(options, (database) => distributeDatabase(database, options.shards)).catch(
    (cause: unknown) => {
      const message = `Cannot distribute ${placeOf(options)}: ${(cause as Error).message}.`;
      throw new StoreUnusable(message, { cause });
    },
  );

const failedTo =
  (what: string) =>
  (cause: unknown): never => {
    throw new BackupError(`Cannot ${what}: ${(cause as Error).message}.`, { cause });
  };

/**
 * Writes every table, as of one moment, to a file. It holds up no writer, and migrates nothing.
 * @throws BackupError with the cause, having left any earlier backup of that name as it was.
 */
export const backUp = (options: StoreOptions & { file: string }): Promise<BackupSummary> =>
  withDatabase({ ...options, mustExist: true }, (database) =>
    saveBackup(database, options.file),
  ).catch(failedTo(`back up ${placeOf(options)}`));

/**
 * Loads a backup into an empty database, in one transaction.
 * @throws BackupError with the cause, having changed nothing.
 */
export async function restore(options: StoreOptions & { file: string }): Promise<BackupSummary> {
  const { file } = options;
  // Read through once first, so that a damaged file does not even make a data folder.
  const summary = await checkBackup(file).catch(failedTo(`restore ${file}`));
  await withDatabase(options, (database) => loadBackup(database, file, summary.schema)).catch(
    failedTo(`restore into ${placeOf(options)}`),
  );
  return summary;
}
