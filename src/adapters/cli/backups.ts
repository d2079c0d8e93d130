import type { Command } from "commander";
import { BackupError, backUp, keepDailyBackups, restore } from "../store/index.ts";
import { ThreadPool } from "../threads/index.ts";
import { JSON_FLAG, print, STORE_SETTINGS, type Flags } from "./reports.ts";
import { readSettings, UsageError, withSettings, type Settings } from "./settings.ts";

export function addBackupCommands(program: Command): void {
  const commands = [
    ["backup", "copy everything to a file, while the server runs", backUp, "Saved"],
    ["restore", "load a backup into an empty SQLite or PostgreSQL database", restore, "Restored"],
  ] as const;
  for (const [name, description, run, done] of commands) {
    withSettings(program.command(`${name} <file>`).description(description), STORE_SETTINGS)
      .option(...JSON_FLAG)
      .action(async (file: string, flags: Flags) => {
        const summary = await run({ ...readSettings(STORE_SETTINGS, flags), file }).catch(
          (error: unknown) => {
            throw error instanceof BackupError ? new UsageError(error.message) : error;
          },
        );
        const rows = Object.values(summary.rows).reduce((sum, count) => sum + count, 0);
        const text = `${done} ${file}: ${rows.toLocaleString("en")} rows, as of ${summary.takenAt}.`;
        print({ json: { file, ...summary }, text }, flags);
      });
  }
}

/** Returns the way to stop. A PostgreSQL server's backups are left to whoever runs it. */
export function startDailyBackups(
  { data, databaseUrl }: Pick<Settings, (typeof STORE_SETTINGS)[number]>,
  onError: (error: unknown) => void,
): () => Promise<void> {
  if (databaseUrl) return () => Promise.resolve();
  // A pool of its own, so that no card bot or drawing waits behind a long backup.
  const threads = new ThreadPool({ isFrugal: true });
  const stopping = new AbortController();
  const keeping = keepDailyBackups(data, threads, { signal: stopping.signal, onError });
  return async () => {
    stopping.abort();
    await threads.close();
    await keeping;
  };
}
