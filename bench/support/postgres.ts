import { execFileSync, spawnSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

export interface Postgres {
  /** The folder of its programs. */
  bin: string;
  url: string;
  /** Stops it as a power cut would, and starts it again. */
  crash(): void;
  /** Sets the largest file that the processes now serving it may write. */
  limitFiles(bytes: string): void;
  /** The processor time that it has had so far. Known only on Linux. */
  cpuMs(): number;
  stop(): void;
}

/** The processor time of a process, with its threads and the children that have ended. */
export function cpuMsOf(pid: number | string): number {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]?.split(" ") ?? [];
  // Those four times are in hundredths of a second.
  return fields.slice(11, 15).reduce((sum, ticks) => sum + 10 * Number(ticks), 0);
}

function findPrograms(): string | undefined {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian) : [];
  const path = (process.env.PATH ?? "").split(delimiter);
  return [...versions.map((version) => join(debian, version, "bin")), ...path].find((folder) =>
    existsSync(join(folder, "initdb")),
  );
}

/** PostgreSQL and PgBouncer refuse to run as root. */
export function ownerOf(folder: string): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {};
  const id = (flag: string): number => Number(execFileSync("id", [flag, "postgres"]));
  const [uid, gid] = [id("-u"), id("-g")];
  chownSync(folder, uid, gid);
  return { uid, gid };
}

/**
 * Starts a throwaway server with the default settings, reachable only by its socket file.
 * With `tls` it also takes TLS connections, and no others, on a loopback port.
 * Undefined where PostgreSQL is not installed.
 */
export function startPostgres(tls?: {
  port: number;
  key: string;
  cert: string;
}): Postgres | undefined {
  const bin = findPrograms();
  if (!bin || process.platform === "win32") return undefined;

  const folder = mkdtempSync(join(tmpdir(), "guildhall-pg-"));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  try {
    const options = { ...ownerOf(folder), cwd: folder, stdio: "pipe" } as const;
    const run = (program: string, ...args: string[]): void =>
      void execFileSync(join(bin, program), ["-D", join(folder, "data"), ...args], options);
    const network = tls ? `-h 127.0.0.1 -p ${tls.port} -c ssl=on` : "-h ''";
    const start = (): void =>
      run("pg_ctl", "-w", "-l", join(folder, "log"), "-o", `-k ${folder} ${network}`, "start");
    const halt = (): void => run("pg_ctl", "-m", "immediate", "stop");

    run("initdb", "-U", "guildhall", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
    const files = tls && {
      "server.key": tls.key,
      "server.crt": tls.cert,
      "pg_hba.conf": "local all all trust\nhostssl all all 127.0.0.1/32 trust\n",
    };
    for (const [name, text] of Object.entries(files ?? {})) {
      writeFileSync(join(folder, "data", name), text, { mode: 0o600 });
      ownerOf(join(folder, "data", name));
    }
    const parent = (): number =>
      parseInt(readFileSync(join(folder, "data", "postmaster.pid"), "utf8"));
    const children = (): string[] =>
      spawnSync("pgrep", ["-P", String(parent())], { encoding: "utf8" }).stdout.match(/\d+/g) ?? [];
    start();
    return {
      bin,
      url: `postgres://guildhall@localhost/postgres?host=${folder}${tls ? `&port=${tls.port}` : ""}`,
      crash: () => (halt(), start()),
      limitFiles(bytes) {
        for (const pid of children()) {
          spawnSync("prlimit", [`--pid=${pid}`, `--fsize=${bytes}:`], options);
        }
      },
      cpuMs: () => [parent(), ...children()].map(cpuMsOf).reduce((sum, each) => sum + each),
      stop: () => (halt(), remove()),
    };
  } catch (error) {
    console.warn(`PostgreSQL would not start: ${(error as Error).message}`);
    remove();
    return undefined;
  }
}
