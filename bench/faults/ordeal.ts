import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { distribute, openStore } from "../../src/adapters/store/index.ts";
import { createClient } from "../../src/sdk/client/index.ts";
import { crashWorkerOf, emptySchema, findCluster, type Schema } from "../support/cluster.ts";
import { run } from "../support/load.ts";
import { startPostgres, type Postgres } from "../support/postgres.ts";
import { API_KEY, scratchFolder, startServer, type Server } from "../support/server.ts";
import { startProxy, type Proxy } from "./proxy.ts";
import { Traffic } from "./traffic.ts";

interface Scene {
  victim: Server;
  servers: readonly Server[];
  traffic: Traffic;
  postgres?: Postgres;
  cluster?: Schema;
  proxy?: Proxy;
  restart(): Promise<void>;
}

async function commandsRunBy({ url }: Server): Promise<number> {
  const response = await fetch(`${url}/metrics`, {
    headers: { authorization: `Bearer ${API_KEY}` },
  });
  return Number(/^guildhall_batch_size_sum\S* (\d+)/m.exec(await response.text())?.[1] ?? 0);
}

/** Waits until one process runs all the commands, though every process is sent some. */
async function placeOfOwner(servers: readonly Server[], traffic: Traffic): Promise<number> {
  const deadline = Date.now() + 30_000;
  for (;;) {
    const before = await Promise.all(servers.map(commandsRunBy));
    await traffic.flowing();
    const after = await Promise.all(servers.map(commandsRunBy));
    const [owner, ...others] = [...servers.keys()].filter((at) => after[at] !== before[at]);
    if (owner !== undefined && others.length === 0) return owner;
    assert.ok(Date.now() < deadline, "No process became the realm's only writer");
  }
}

/** Has every other process answer a command while the victim is out. */
async function othersGoOn({ victim, servers }: Scene): Promise<void> {
  for (const { url } of servers.filter((server) => server !== victim)) {
    const client = createClient({ url, token: API_KEY, retries: 0 });
    const grant = { currency: "cash", amount: 1 };
    await client.call("POST /v1/players/{id}/grants", grant, { player: "p1", key: randomUUID() });
  }
}

/** The victim of these is the process that owns the realm. */
const OWNER_FAULTS = {
  async "owner is killed"(scene: Scene) {
    await scene.victim.stop("SIGKILL");
    await othersGoOn(scene);
    await scene.restart();
  },

  /** It wakes with commands unread that the others have since run or given up on. */
  async "owner hangs"(scene: Scene) {
    process.kill(scene.victim.pid, "SIGSTOP");
    await othersGoOn(scene);
    process.kill(scene.victim.pid, "SIGCONT");
  },
};

const FAULTS = {
  ...OWNER_FAULTS,
  "kill -9": ({ victim, ...scene }) => victim.stop("SIGKILL").then(() => scene.restart()),
  SIGTERM: ({ victim, ...scene }) => victim.stop("SIGTERM").then(() => scene.restart()),

  /** With a file size limit of one byte, the system refuses every write, as on a full disk. */
  async "full disk"({ victim, traffic }) {
    const limit = (bytes: string): Promise<unknown> =>
      run("prlimit", [`--pid=${victim.pid}`, `--fsize=${bytes}:`]);
    await Promise.all([traffic.disturbed(), limit("1")]);
    await limit("unlimited");
  },

  /** A backend that cannot write its log stops the whole database, which then recovers. */
  async "PostgreSQL's disk is full"({ postgres, traffic }) {
    const feeling = traffic.disturbed();
    postgres?.limitFiles("1");
    await feeling;
    postgres?.limitFiles("unlimited");
  },

  "PostgreSQL crashes": ({ postgres }) => postgres?.crash(),
  /** It is the worker that holds the realm. */
  async "Citus worker is killed"({ cluster, traffic }) {
    await Promise.all([traffic.disturbed(), crashWorkerOf(cluster?.url ?? "", "default")]);
  },
  "cut before commit": ({ proxy }) => proxy?.cutNextCommit("before"),
  "cut after commit": ({ proxy }) => proxy?.cutNextCommit("after"),

  /** Longer than PostgreSQL lets it hold the realm's lock. */
  async "process hangs"({ victim }) {
    process.kill(victim.pid, "SIGSTOP");
    await sleep(11_000);
    process.kill(victim.pid, "SIGCONT");
  },
} satisfies Record<string, (scene: Scene) => Promise<void> | void>;

export type Fault = keyof typeof FAULTS;

async function distributedSchema(): Promise<Schema> {
  const url = await findCluster();
  if (!url) throw new Error("Set GUILDHALL_TEST_DATABASE_URL to a Citus coordinator");
  const schema = await emptySchema(url);
  await distribute({ databaseUrl: schema.url, shards: 4 });
  return schema;
}

/**
 * Puts traffic through some faults, one after another, on servers that start together.
 * Throws unless every promise about money held throughout.
 */
export async function survive(
  kind: "SQLite" | "PostgreSQL" | "Citus",
  faults: readonly Fault[],
  processes = kind === "SQLite" ? 1 : 2,
): Promise<{ answered: number; retries: number }> {
  const postgres = kind === "PostgreSQL" ? startPostgres() : undefined;
  if (kind === "PostgreSQL" && !postgres) throw new Error("This needs PostgreSQL's programs");
  const cluster = kind === "Citus" ? await distributedSchema() : undefined;
  const databaseUrl = (postgres ?? cluster)?.url;
  const proxy = databaseUrl ? await startProxy(databaseUrl) : undefined;
  const data = scratchFolder();
  const env = { GUILDHALL_DATA: data, GUILDHALL_DATABASE_URL: proxy?.url ?? "" };
  const start = (): Promise<Server> => startServer(env, { quiet: true });

  const servers = await Promise.all(Array.from({ length: processes }, start));
  const store = await openStore({ data, databaseUrl });
  const traffic = new Traffic(servers, store);
  try {
    await traffic.start();
    for (const [turn, fault] of faults.entries()) {
      await traffic.flowing();
      const place =
        fault in OWNER_FAULTS ? await placeOfOwner(servers, traffic) : turn % servers.length;
      const restart = async (): Promise<void> => void (servers[place] = await start());
      const victim = servers[place] as Server;
      await FAULTS[fault]({ victim, servers, traffic, postgres, cluster, proxy, restart });
    }
    await traffic.flowing();
    await traffic.finish();
    return { answered: traffic.answered, retries: traffic.retries };
  } finally {
    traffic.abandon();
    await Promise.all(servers.map((server) => server.stop("SIGKILL")));
    await store.close();
    proxy?.close();
    postgres?.stop();
    await cluster?.drop();
  }
}
