// What many realms cost, and what a second process adds. After a build:
// npx tsx bench/realms.ts [the most realms] [seconds for each figure] [rounds] [idle|spread|processes]
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import WebSocket from "ws";
import { sqlitePath } from "../src/adapters/store/index.ts";
import { openPostgres } from "../src/adapters/store/postgres.ts";
import { openSqlite } from "../src/adapters/store/sqlite.ts";
import { createClient } from "../src/sdk/client/index.ts";
import { copyRealm } from "./support/copy-realm.ts";
import {
  GRANT,
  load,
  median,
  rounded,
  WAGER,
  WARM_UP_SECONDS,
  type Outcome,
} from "./support/load.ts";
import { cpuMsOf, startPostgres } from "./support/postgres.ts";
import { API_KEY, enrol, inParallel, scratchFolder, startServer } from "./support/server.ts";
import type { Player, Server } from "./support/server.ts";

const [MOST = 5000, SECONDS = 5, ROUNDS = 3] = process.argv.slice(2, 5).map(Number);
const runs = (part: string): boolean => part === (process.argv[5] ?? part);
/** Long enough for two processes to find each other. */
const MEETING_MS = 4000;

const postgres = startPostgres();
if (!postgres) throw new Error("This needs PostgreSQL's programs");
const admin = new pg.Client(postgres.url);
const LOG = join(new URL(postgres.url).searchParams.get("host") ?? "", "log");

interface Install {
  env: Record<string, string>;
  /** One for each realm. */
  keys: string[];
}

const FOLDER = scratchFolder();
let installs = 0;

async function newDatabaseUrl(): Promise<string> {
  const url = new URL(postgres?.url ?? "");
  url.pathname = `realms${installs}`;
  await admin.query(`create database realms${installs}`);
  return url.href;
}

async function install(kind: string, realms: number, players: number): Promise<Install> {
  const data = join(FOLDER, `data${++installs}`);
  const url = kind === "PostgreSQL" ? await newDatabaseUrl() : "";
  const env = { GUILDHALL_DATA: data, GUILDHALL_DATABASE_URL: url };
  const first = await startServer(env);
  await enrol(first, players);
  await first.stop();
  const database = await (url ? openPostgres(url) : openSqlite(sqlitePath(data)));
  const keys = await copyRealm(database, realms - 1);
  if (url) await database.reads.script("vacuum analyze");
  await database.close();
  return { env, keys: [API_KEY, ...keys] };
}

const targetsOf = (keys: string[], players: number): Player[] =>
  keys.flatMap((token) => Array.from({ length: players }, (_, n) => ({ id: `p${n}`, token })));

async function listen({ url }: Server, token: string | undefined): Promise<WebSocket> {
  const socket = new WebSocket(`${url.replace("http", "ws")}/v1/realtime`);
  await once(socket, "open");
  socket.send(JSON.stringify({ token }));
  const [greeting] = (await once(socket, "message")) as [Buffer];
  if (!greeting.includes("ready")) throw new Error(`A socket was refused: ${greeting.toString()}`);
  return socket;
}

/** The statements are counted in PostgreSQL's own log. */
async function counting<T>(work: () => Promise<T>): Promise<T & { statements: number }> {
  const logAll = async (value: string): Promise<void> => {
    await admin.query(`alter system set log_statement = '${value}'`);
    await admin.query("select pg_reload_conf()");
  };
  const logged = (): number =>
    readFileSync(LOG, "utf8").match(/LOG: +(statement|execute)/g)?.length ?? 0;
  await admin.query("alter system set log_parameter_max_length = 0");
  await logAll("all");
  await sleep(500);
  const before = logged();
  const outcome = { ...(await work()), statements: logged() - before };
  await logAll("none");
  return outcome;
}

const watchIdle = (server: Server): Promise<{ statements: number; loopMs: number }> =>
  counting(async () => {
    const before = server.loopMs();
    await sleep(SECONDS * 1000);
    return { loopMs: server.loopMs() - before };
  });

async function measureRealms(kind: string, realms: number): Promise<object> {
  const { env, keys } = await install(kind, realms, 2);
  const starts: number[] = [];
  for (let round = 1; round < ROUNDS; round++) {
    const each = await startServer(env);
    starts.push(each.startMs);
    await each.stop();
  }
  const server = await startServer(env);
  const sockets: WebSocket[] = [];
  await inParallel(realms, async (n) => sockets.push(await listen(server, keys[n])));
  const idle = await watchIdle(server);
  const idleMiB = server.residentMiB();

  const began = performance.now();
  await inParallel(realms, (n) =>
    createClient({ url: server.url, token: keys[n] }).call(
      "POST /v1/players/{id}/slots",
      { wager: 10 },
      { player: "p0" },
    ),
  );
  const firstUseMs = (performance.now() - began) / realms;
  const peakMiB = server.peakMiB();
  for (const socket of sockets) socket.terminate();
  await server.stop();
  return {
    "start ms": rounded(median([...starts, server.startMs])),
    ...(kind === "PostgreSQL" && { "idle statements/s": rounded(idle.statements / SECONDS) }),
    "idle loop ms/s": rounded(idle.loopMs / SECONDS, 1),
    "idle MiB": rounded(idleMiB),
    "first wager ms": rounded(firstUseMs, 1),
    "peak MiB, all used": rounded(peakMiB),
  };
}

/** Grants to 640 players, in one realm and spread over 64, in alternating rounds. */
async function measureSpread(kind: string): Promise<Record<string, object>> {
  const sides = [];
  for (const realms of [1, 64]) {
    const { env, keys } = await install(kind, realms, 640 / realms);
    const server = await startServer(env);
    const targets = targetsOf(keys, 640 / realms);
    const grant = (seconds = SECONDS): Promise<Outcome> =>
      load(server.url, targets, { ...GRANT, byKey: false }, seconds);
    await grant(WARM_UP_SECONDS);
    sides.push({ realms, server, grant, rounds: [] as { perSecond: number; micros: number }[] });
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const { server, grant, rounds } of sides) {
      const cpuMs = (): number => cpuMsOf(server.pid) + (postgres?.cpuMs() ?? 0);
      const before = cpuMs();
      const { perSecond, requests } = await grant();
      rounds.push({ perSecond, micros: (1000 * (cpuMs() - before)) / requests });
    }
  }
  const rows: Record<string, object> = {};
  const alone = sides[0]?.rounds ?? [];
  for (const { realms, server, grant, rounds } of sides) {
    const counted = kind === "PostgreSQL" && (await counting(() => grant(1)));
    await server.stop();
    const costs = rounds.map(({ micros }, at) => micros / (alone[at]?.micros ?? NaN));
    rows[`grants, ${realms} on ${kind}`] = {
      "a second": rounded(median(rounds.map(({ perSecond }) => perSecond))),
      "CPU µs, with the database": rounded(median(rounds.map(({ micros }) => micros))),
      cost: rounded(median(costs), 2),
      ...(counted && { "statements each": rounded(counted.statements / counted.requests, 2) }),
    };
  }
  return rows;
}

interface Rate {
  perSecond: number;
  loopUs: number;
}

/** 128 connections wager in random realms, half through each process if there are two. */
async function measureProcesses(realms: number): Promise<object> {
  const players = Math.ceil(640 / realms);
  async function setUp(processes: number): Promise<{ servers: Server[]; run(): Promise<Rate> }> {
    const { env, keys } = await install("PostgreSQL", realms, players);
    const targets = targetsOf(keys, players);
    const servers = await Promise.all(Array.from({ length: processes }, () => startServer(env)));
    const urls = [0, 1].map((half) => servers[half % processes]?.url ?? "");
    const wager = (seconds: number): Promise<Outcome[]> =>
      Promise.all(urls.map((url) => load(url, targets, WAGER, seconds)));
    if (processes > 1) await sleep(MEETING_MS);
    // Each process has its own code to compile, on the same cores.
    await wager(2 * processes * WARM_UP_SECONDS);
    async function run(): Promise<Rate> {
      const before = servers.map((server) => server.loopMs());
      const halves = await wager(SECONDS);
      const busiest = Math.max(...servers.map((each, at) => each.loopMs() - (before[at] ?? 0)));
      const total = (figure: keyof Outcome): number =>
        halves.reduce((sum, half) => sum + half[figure], 0);
      return { perSecond: total("perSecond"), loopUs: (1000 * busiest) / total("requests") };
    }
    return { servers, run };
  }
  const [alone, paired] = [await setUp(1), await setUp(2)];
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    rounds.push({ one: await alone.run(), two: await paired.run() });
  }
  for (const server of [...alone.servers, ...paired.servers]) await server.stop();
  return {
    "one process": rounded(median(rounds.map(({ one }) => one.perSecond))),
    "two processes": rounded(median(rounds.map(({ two }) => two.perSecond))),
    ratio: rounded(median(rounds.map(({ one, two }) => two.perSecond / one.perSecond)), 2),
    // What bounds the rate where each process has a core of its own.
    "loop µs, one": rounded(median(rounds.map(({ one }) => one.loopUs))),
    "busier loop µs, two": rounded(median(rounds.map(({ two }) => two.loopUs))),
  };
}

try {
  await admin.connect();
  if (runs("idle")) {
    const costs: Record<string, object> = {};
    for (const kind of ["SQLite", "PostgreSQL"]) {
      for (const realms of new Set([1, Math.min(100, MOST), MOST])) {
        costs[`${realms} on ${kind}`] = await measureRealms(kind, realms);
      }
    }
    console.table(costs);
  }
  if (runs("spread")) {
    console.table({ ...(await measureSpread("SQLite")), ...(await measureSpread("PostgreSQL")) });
  }
  if (runs("processes")) {
    console.table({
      "wagers a second, 1 realm": await measureProcesses(1),
      "wagers a second, 64 realms": await measureProcesses(64),
    });
  }
} finally {
  await admin.end();
  postgres.stop();
}
