// Four kinds of request over HTTP, each beside pgbench on the same machine: npm run bench
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { GRANT, load, median, READ, rounded, run, WAGER, type Request } from "./support/load.ts";
import { startPostgres } from "./support/postgres.ts";
import { enrol, scratchFolder, startServer } from "./support/server.ts";

const PLAYERS = 1000;
const WARM_UP_SECONDS = 5;
const SECONDS = 5;
const ROUNDS = 5;
/** What any request costs: HTTP and one statement, with no caller, rules or documents. */
const FLOOR: Request = { path: "/healthz", isWhole: true };

const postgres = startPostgres();
if (!postgres) throw new Error("The yardstick, pgbench, needs PostgreSQL installed");
const { bin, url } = postgres;
const pgbench = (...args: string[]): Promise<{ stdout: string }> =>
  run(join(bin, "pgbench"), [...args, url]);

async function yardstick(): Promise<number> {
  const { stdout } = await pgbench("-c", "64", "-j", "2", "-T", String(SECONDS));
  return Number(/tps = ([\d.]+)/.exec(stdout)?.[1]);
}

interface Database {
  env: Record<string, string>;
  /** While no server has it open, so that SQLite's log is folded in. */
  bytes(): Promise<number> | number;
}

function newSqlite(): Database {
  const data = scratchFolder();
  const sizes = (): number[] => readdirSync(data).map((name) => statSync(join(data, name)).size);
  return { env: { GUILDHALL_DATA: data }, bytes: () => sizes().reduce((a, b) => a + b) };
}

const onPostgres: Database = {
  env: { GUILDHALL_DATABASE_URL: url },
  async bytes() {
    const client = new pg.Client(url);
    await client.connect();
    const { rows } = await client.query<{ size: string }>(`
      select sum(pg_total_relation_size(relid)) as size from pg_stat_user_tables
      where relname not like 'pgbench%'`);
    await client.end();
    return Number(rows[0]?.size);
  },
};

async function measure(database: Database, request: Request, target?: number): Promise<object> {
  const first = await startServer(database.env);
  const players = await enrol(first, PLAYERS);
  await first.stop();
  const before = await database.bytes();

  const server = await startServer(database.env);
  let { requests } = await load(server.url, players, request, WARM_UP_SECONDS);
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const began = server.loopMs();
    const outcome = await load(server.url, players, request, SECONDS);
    const loopMs = server.loopMs() - began;
    requests += outcome.requests;
    rounds.push({ ...outcome, loopMs, memory: server.residentMiB(), pgbench: await yardstick() });
  }
  await server.stop();

  const ratios = rounds.map(({ perSecond, pgbench }) => rounded(perSecond / pgbench, 1));
  return {
    "a second": rounded(median(rounds.map(({ perSecond }) => perSecond))),
    pgbench: rounded(median(rounds.map(({ pgbench }) => pgbench))),
    ratio: median(ratios),
    range: `${Math.min(...ratios)} to ${Math.max(...ratios)}`,
    target,
    "p50 ms": rounded(median(rounds.map(({ p50 }) => p50)), 1),
    "p99 ms": rounded(median(rounds.map(({ p99 }) => p99)), 1),
    "loop µs": rounded(median(rounds.map(({ loopMs, requests }) => (1000 * loopMs) / requests))),
    "loop busy %": rounded(median(rounds.map(({ loopMs }) => loopMs / (10 * SECONDS)))),
    MiB: rounded(Math.max(...rounds.map(({ memory }) => memory))),
    "start ms": rounded(server.startMs),
    "bytes each": rounded(((await database.bytes()) - before) / requests),
  };
}

try {
  await pgbench("-i", "-q");
  console.table({
    "wager, SQLite": await measure(newSqlite(), WAGER, 5),
    "wager, PostgreSQL": await measure(onPostgres, WAGER, 3),
    "grant, SQLite": await measure(newSqlite(), GRANT, 6),
    "read, SQLite": await measure(newSqlite(), READ, 13),
    "health check": await measure(newSqlite(), FLOOR),
  });
} finally {
  postgres.stop();
}
