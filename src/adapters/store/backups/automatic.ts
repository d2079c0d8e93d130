// Automatic backups. They are kept in the data folder, beside the SQLite file.
import { existsSync } from "node:fs";
import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { DAY, defineTask, HOUR, MINUTE, pause, toInstant } from "../../../engine/index.ts";
import type { Threads } from "../../../engine/index.ts";
import { StoreDamaged } from "../../../engine/ledger/storage/port.ts";
import type { Database } from "../database.ts";
import { sqlitePath } from "../places.ts";
import type { saveDailyBackup } from "./daily.ts";
import { PARTIAL } from "../sealed-file.ts";
import { saveBackup } from "./tables.ts";

const FOLDER = "backups";
const DAYS_KEPT = 7;
const DAILY = /^daily-[\d-]{10}\.backup$/;

const backingUp = defineTask<typeof saveDailyBackup>(
  import.meta.url,
  "./daily.ts",
  "saveDailyBackup",
);

async function folderIn(data: string): Promise<string> {
  const folder = join(data, FOLDER);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  return folder;
}

export const beforeMigration =
  (database: Database, data: string) =>
  async (schema: number): Promise<unknown> =>
    saveBackup(database, join(await folderIn(data), `format-${schema}.backup`));

const dailyName = (at: number): string => `daily-${toInstant(at).slice(0, 10)}.backup`;

/** Oldest first. One that is dated in the future was taken by a wrong clock, and counts as oldest. */
function dailyBackups(names: string[], now: number): string[] {
  const isAhead = (name: string): number => Number(name > dailyName(now + DAY));
  return names
    .filter((name) => DAILY.test(name))
    .sort()
    .sort((a, b) => isAhead(b) - isAhead(a));
}

async function newestOf(
  data: string,
  pick: (names: string[]) => string | undefined,
): Promise<string | undefined> {
  const folder = join(data, FOLDER);
  const newest = pick(existsSync(folder) ? await readdir(folder) : []);
  return newest && join(folder, newest);
}

export const newestDailyBackup = (data: string, now = Date.now()): Promise<string | undefined> =>
  newestOf(data, (names) => dailyBackups(names, now).at(-1));

/** A daily one if there is any, or else one from before a migration. */
export const newestBackup = async (data: string): Promise<string | undefined> =>
  (await newestDailyBackup(data)) ??
  newestOf(data, (names) =>
    names
      .filter((name) => name.endsWith(".backup"))
      .sort()
      .at(-1),
  );

/** Takes today's backup (by UTC) if it is missing, and only then deletes the oldest. */
export async function takeDailyBackup(data: string, threads: Threads, now: number): Promise<void> {
  const folder = await folderIn(data);
  const today = dailyName(now);
  const names = await readdir(folder);
  if (names.includes(today)) return;

  for (const name of names.filter((each) => each.endsWith(PARTIAL))) {
    const leftOver = join(folder, name);
    if ((await stat(leftOver)).mtimeMs < now - DAY) await rm(leftOver, { force: true });
  }
  const damage = await threads.run(backingUp, {
    path: sqlitePath(data),
    file: join(folder, today),
  });
  if (damage !== undefined) throw new StoreDamaged(damage);
  const earlier = dailyBackups(names, now);
  for (const name of earlier.slice(0, 1 - DAYS_KEPT)) await rm(join(folder, name), { force: true });
}

/** Checks every hour whether a backup is due, but not while the server is starting. */
export async function keepDailyBackups(
  data: string,
  threads: Threads,
  { signal, onError }: { signal: AbortSignal; onError: (error: unknown) => void },
): Promise<void> {
  for (await pause(5 * MINUTE, signal); !signal.aborted; await pause(HOUR, signal)) {
    await takeDailyBackup(data, threads, Date.now()).catch((error: unknown) => {
      if (!signal.aborted) onError(error);
    });
  }
}
