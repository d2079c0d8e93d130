// Finds Chromium and PostgreSQL before the suites run. Without one, its suites are skipped with a
// warning, and in CI the run fails.
import { execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

const PATH = (process.env.PATH ?? "").split(delimiter);

export function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  return [
    process.env.CHROMIUM_PATH,
    ...names.flatMap((name) => PATH.map((folder) => join(folder, name))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  ].find((path) => path && existsSync(path));
}

/** Starts a throwaway server from the installed programs, reachable only by its socket file. */
function startPostgres() {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian) : [];
  const bin = [...versions.map((version) => join(debian, version, "bin")), ...PATH].find((folder) =>
    existsSync(join(folder, "initdb")),
  );
  if (!bin || process.platform === "win32") return undefined;

  const folder = mkdtempSync(join(tmpdir(), "guildhall-pg-"));
  const owner = {};
  const run = (program, ...args) =>
    execFileSync(join(bin, program), ["-D", join(folder, "data"), ...args], {
      ...owner,
      cwd: folder,
      stdio: "pipe",
    });
  try {
    // PostgreSQL refuses to run as root.
    if (process.getuid?.() === 0) {
      owner.uid = Number(execFileSync("id", ["-u", "postgres"]));
      owner.gid = Number(execFileSync("id", ["-g", "postgres"]));
      chownSync(folder, owner.uid, owner.gid);
    }
    run("initdb", "-U", "guildhall", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
    run("pg_ctl", "-w", "-l", join(folder, "log"), "-o", `-k ${folder} -h ''`, "start");
  } catch (error) {
    console.warn(`PostgreSQL would not start: ${error.message}`);
    rmSync(folder, { recursive: true, force: true });
    return undefined;
  }
  return {
    url: `postgres://guildhall@localhost/postgres?host=${folder}`,
    stop() {
      run("pg_ctl", "-m", "immediate", "stop");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export default function setup(project) {
  const given = process.env.GUILDHALL_TEST_DATABASE_URL;
  const own = given ? undefined : startPostgres();
  const services = { postgresUrl: given || own?.url, chromium: findChromium() };

  const missing = [
    !services.postgresUrl && "PostgreSQL (install it, or set GUILDHALL_TEST_DATABASE_URL)",
    !services.chromium && "Chromium (install it, or set CHROMIUM_PATH)",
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
