import { openSqlite } from "../sqlite.ts";
import { saveBackup } from "./tables.ts";

/** Runs on a thread of a live server, so it loads no more than it must. */
export async function saveDailyBackup({
  path,
  file,
}: {
  path: string;
  file: string;
}): Promise<void> {
  const database = await openSqlite(path);
  await saveBackup(database, file).finally(() => database.close());
}
