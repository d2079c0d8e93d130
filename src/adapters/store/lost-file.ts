import { statSync } from "node:fs";
import { newestBackup } from "./backups/automatic.ts";
import { sqlitePath } from "./places.ts";

/** What to tell someone whose SQLite file is lost or corrupt. Undefined if there is no backup. */
export async function restoreAdvice(data: string): Promise<string | undefined> {
  const backup = await newestBackup(data);
  if (backup === undefined) return undefined;
  return (
    `The newest backup is ${backup}. Move ${sqlitePath(data)} and its -wal and -shm files away, ` +
    `and run: guildhall restore "${backup}" --data "${data}"`
  );
}

/** The first 4,096 bytes hold only SQLite's header, and Guildhall's tables come after them. */
const EMPTY_SIZE = 4096;

export const LOST = "is missing or empty, though its folder has backups";

/**
 * Undefined unless the database is empty beside backups, which means that it was lost. Starting
 * afresh would hide that, and its own backups would soon replace the good ones.
 */
export async function lossAdvice(data: string): Promise<string | undefined> {
  const sizeOf = (suffix: string): number =>
    statSync(sqlitePath(data) + suffix, { throwIfNoEntry: false })?.size ?? 0;
  const [file, log] = [sizeOf(""), sizeOf("-wal")];
  // A young database may lie wholly in its log, but its file always has the header.
  if (file > EMPTY_SIZE || (file === EMPTY_SIZE && log > 0)) return undefined;
  const advice = await restoreAdvice(data);
  return advice && `${advice}. To start afresh instead, move the backups folder away`;
}
