// A real PgBouncer in transaction mode, reachable only by its socket file.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, onTestFinished } from "vitest";
import { ownerOf } from "../../bench/support/postgres.ts";
import { scratchFolder } from "./databases.ts";

/** Gives the URL that leads through it to the database. */
export async function openPooler(databaseUrl) {
  const url = new URL(databaseUrl);
  const target = {
    host: url.searchParams.get("host") ?? url.hostname,
    port: url.port || 5432,
    dbname: url.pathname.slice(1),
    user: url.username,
    ...(url.password && { password: decodeURIComponent(url.password) }),
  };
  const folder = scratchFolder();
  const settings = [
    "[databases]",
    `pooled = ${Object.entries(target)
      .map(([key, value]) => `${key}='${value}'`)
      .join(" ")}`,
    "[pgbouncer]",
    `unix_socket_dir = ${folder}`,
    "auth_type = any",
    "pool_mode = transaction",
    // Fewer than a process opens, and used in turn, so that every client keeps changing connection.
    "default_pool_size = 3",
    "server_round_robin = 1",
  ];
  const file = join(folder, "pgbouncer.ini");
  writeFileSync(file, `${settings.join("\n")}\n`);

  const options = { ...ownerOf(folder), stdio: ["ignore", "ignore", "inherit"] };
  const pooler = spawn(inject("services").pgbouncer, ["--quiet", file], options);
  const exited = once(pooler, "exit");
  onTestFinished(async () => {
    pooler.kill("SIGKILL");
    await exited;
  });
  await expect.poll(() => existsSync(join(folder, ".s.PGSQL.6432"))).toBe(true);
  return `postgres://guildhall@localhost/pooled?host=${folder}&port=6432`;
}
