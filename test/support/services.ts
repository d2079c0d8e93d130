// Finds Chromium, PostgreSQL, PgBouncer and Mono before the suites run. Without one, its suites
// are skipped with a warning, and in CI the run fails.
import { existsSync, statfsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { findCluster } from "../../bench/support/cluster.ts";
import { startPostgres } from "../../bench/support/postgres.ts";

const PATH = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];

const findProgram = (...names) =>
  names.flatMap((name) => PATH.map((folder) => join(folder, name))).find(existsSync);

const findChromium = () =>
  [
    process.env.CHROMIUM_PATH,
    findProgram("chromium", "chromium-browser", "google-chrome"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  ].find((path) => path && existsSync(path));

function findMono() {
  const parts = {
    compiler: findProgram("mcs"),
    runtime: findProgram("mono"),
    newtonsoft:
      process.env.NEWTONSOFT_JSON_PATH ?? "/usr/lib/cli/Newtonsoft.Json-5.0/Newtonsoft.Json.dll",
  };
  return Object.values(parts).every((path) => path && existsSync(path)) ? parts : undefined;
}

/** Databases and Chromium write a lot, and no test outlasts a power cut. */
function keepScratchFilesInMemory() {
  const folder = "/dev/shm";
  if (!existsSync(folder)) return;
  const { bavail, bsize } = statfsSync(folder);
  if (bavail * bsize > 4 * 2 ** 30) process.env.TMPDIR = folder;
}

export default async function setup(project) {
  keepScratchFilesInMemory();
  const given = process.env.GUILDHALL_TEST_DATABASE_URL;
  const own = given ? undefined : startPostgres();
  const services = {
    postgresUrl: given || own?.url,
    ownsPostgres: own !== undefined,
    isCitus: (await findCluster()) !== undefined,
    pgbouncer: findProgram("pgbouncer"),
    chromium: findChromium(),
    headlessShell: findProgram("chromium-headless-shell"),
    mono: findMono(),
  };

  const missing = [
    !services.postgresUrl && "PostgreSQL (install it, or set GUILDHALL_TEST_DATABASE_URL)",
    !services.pgbouncer && "PgBouncer (install it)",
    !services.chromium && "Chromium (install it, or set CHROMIUM_PATH)",
    !services.mono && "Mono with Newtonsoft.Json (CONTRIBUTING.md names the packages)",
  ].filter(Boolean);
  if (missing.length > 0 && process.env.CI) {
    own?.stop();
    throw new Error(`CI needs ${missing.join(" and ")}`);
  }
  const warn = () => {
    for (const what of missing) console.warn(`\n!!! SKIPPED: every suite that needs ${what}\n`);
  };

  warn();
  project.provide("services", services);
  return () => {
    own?.stop();
    warn();
  };
}
