import { StoreDamaged } from "../../../engine/ledger/storage/port.ts";
import { openSqlite } from "../sqlite.ts";
import { saveBackup } from "./tables.ts";

/**
 * Runs on a thread of a live server, so it loads no more than it must. It reads every row, and
 * returns what is wrong if the database is corrupt, since an error loses its class between threads.
 */
export async function saveDailyBackup({
  path,
  file,
}: {
  path: string;
  file: string;
}): Promise<string | undefined> {
  try {
    const database = await openSqlite(path);
    await saveBackup(database, file).finally(() => database.close());
    return undefined;
  } catch (error) {
    if (error instanceof StoreDamaged) return error.message;
    throw error;
  }
}
