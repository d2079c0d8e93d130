import { accessSync, constants, existsSync, statfsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { DAY } from "../../../engine/index.ts";
import { checkBackup, inspect, newestDailyBackup, sqlitePath } from "../../store/index.ts";
import { lossAdvice, LOST } from "../../store/index.ts";
import type { Settings } from "../settings.ts";
import { about, type Finding } from "./finding.ts";

const MIB = 2 ** 20;
/** SQLite's log of recent writes can take this much before it is folded back. */
const LEAST_FREE = 128 * MIB;
const OVERDUE_AFTER = 2 * DAY;

const RESTORE =
  'Stop the server, and load the newest backup into a new folder with "guildhall restore".';
const NOT_STARTED = '"guildhall serve" sets it up. If a server has run before, check';

const mebibytes = (bytes: number): string => `${Math.floor(bytes / MIB).toLocaleString("en")} MiB`;

/** `usable` is whether an engine can open it with nothing to create or migrate. */
export async function checkDatabase({
  data,
  databaseUrl,
}: Settings): Promise<{ findings: Finding[]; usable: boolean }> {
  const { ok, warning, problem } = about("Database");
  const unusable = (finding: Finding): { findings: Finding[]; usable: boolean } => ({
    findings: [finding],
    usable: false,
  });
  const place = databaseUrl ? "PostgreSQL" : sqlitePath(data);
  const advice = databaseUrl ? undefined : await lossAdvice(data);
  if (advice) return unusable(problem(`${place} ${LOST}.`, `${advice}.`));
  if (!databaseUrl && !existsSync(place)) {
    return unusable(warning(`There is no ${place} yet.`, `${NOT_STARTED} GUILDHALL_DATA.`));
  }
  try {
    const { format, newest, damage, lax, grant, workers } = await inspect({ data, databaseUrl });
    if (damage) return unusable(problem(`${place} is damaged: ${damage}.`, RESTORE));
    const lost = workers?.find(({ failure }) => failure !== undefined);
    if (lost) {
      const detail = `The Citus worker ${lost.name} does not answer: ${lost.failure}.`;
      return unusable(problem(detail, "Start it. Until then, its realms answer 503."));
    }
    if (grant) {
      const detail = "This role may not create tables, so neither a start nor a restore can work.";
      return unusable(problem(detail, `As a superuser, in that database, run: ${grant}`));
    }
    if (format === 0) {
      const setting = databaseUrl ? "GUILDHALL_DATABASE_URL" : "GUILDHALL_DATA";
      return unusable(warning(`${place} answers, and is empty.`, `${NOT_STARTED} ${setting}.`));
    }
    if (format !== newest) {
      const detail = `${place} has format ${format}, and this Guildhall has ${newest}.`;
      return unusable(
        format > newest
          ? problem(detail, "Upgrade Guildhall.")
          : warning(detail, "Back it up. The next start migrates it."),
      );
    }
    const risks = [{ name: "PostgreSQL", lax }, ...(workers ?? [])].flatMap((node) =>
      node.lax.map((setting) =>
        warning(
          `${node.name}'s ${setting} is off, so a power cut can lose what was answered.`,
          `Set ${setting} = on.`,
        ),
      ),
    );
    const whole = workers ? `Citus, on ${workers.map(({ name }) => name).join(", ")},` : place;
    return { findings: [ok(`${whole} is sound, and up to date.`), ...risks], usable: true };
  } catch (error) {
    const fix = databaseUrl
      ? "Check that PostgreSQL runs, and the host, user, password and name in GUILDHALL_DATABASE_URL."
      : `Check that this user may read and write it. If it is damaged: ${RESTORE}`;
    return unusable(problem(`Cannot open ${place}: ${(error as Error).message}.`, fix));
  }
}

const nearestExisting = (path: string): string =>
  existsSync(path) ? path : nearestExisting(dirname(path));

export function checkDataFolder({ data, databaseUrl }: Settings): Finding[] {
  if (databaseUrl) return [];
  const { ok, warning, problem } = about("Data folder");
  const folder = resolve(data);
  const found = nearestExisting(folder);
  const stats = statSync(found);
  if (!stats.isDirectory())
    return [problem(`${found} is a file.`, "Set GUILDHALL_DATA to a folder.")];
  try {
    accessSync(found, constants.W_OK);
  } catch {
    const fix = "Give it to the user that runs Guildhall, or set GUILDHALL_DATA to another.";
    return [problem(`This user may not write in ${found}.`, fix)];
  }

  const findings: Finding[] = [];
  if (found === folder && process.platform !== "win32" && stats.mode & 0o077) {
    const detail = `Other users can look into ${folder}, which holds the secret that signs tokens.`;
    findings.push(warning(detail, `Run chmod 700 on it.`));
  }
  const { bavail, bsize } = statfsSync(found);
  const free = bavail * bsize;
  const size = statSync(sqlitePath(data), { throwIfNoEntry: false })?.size ?? 0;
  const room = `The disk of ${folder} has ${mebibytes(free)} free.`;
  const fix = "Free some space, for the database and its backups.";
  if (free < LEAST_FREE) findings.push(problem(room, fix));
  else findings.push(free < LEAST_FREE + size ? warning(room, fix) : ok(room));
  return findings;
}

export async function checkBackups(
  { data, databaseUrl }: Settings,
  now: number,
): Promise<Finding[]> {
  const { ok, warning, problem } = about("Backups");
  const byHand = 'Run "guildhall backup FILE"';
  if (databaseUrl) {
    return [
      warning(
        "Guildhall takes none by itself on PostgreSQL.",
        `${byHand} or pg_dump on a schedule.`,
      ),
    ];
  }
  if (!existsSync(sqlitePath(data))) return [];
  const file = await newestDailyBackup(data, now);
  const how =
    "A server takes one five minutes after it starts, and then daily; its log says why one fails.";
  if (!file) return [warning("There is no daily backup yet.", how)];
  try {
    const { takenAt } = await checkBackup(file);
    return Date.parse(takenAt) < now - OVERDUE_AFTER
      ? [warning(`The newest daily backup is from ${takenAt}.`, how)]
      : [ok(`${file} is whole. Keep a copy on another machine.`)];
  } catch (error) {
    return [
      problem(
        `${file} cannot be restored: ${(error as Error).message}.`,
        `${byHand} now, and check the disk.`,
      ),
    ];
  }
}
