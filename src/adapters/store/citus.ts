// Sharding by realm on Citus. Each statement of a commit names its realm outright, so that Citus
// sends it to one node, and commits there in one phase.
import { setTimeout as sleep } from "node:timers/promises";
import { REALM_TABLES } from "./stored-tables.ts";
import type { Connection, Database, Sharding } from "./database.ts";
import { upgrade } from "./migrations.ts";

/** A running server asks for the realms' sequences several times in this time. */
const WATCH_MS = 1000;

/** By name, the tables that Citus is to know, with the column that holds the realm. */
const TABLES = new Map<string, string | undefined>([
  // First, since the others are placed with it.
  ["realms", "id"],
  ...REALM_TABLES.map(({ table }) => [table, "realm"] as const),
  ["install", undefined],
]);

export interface Cluster {
  shards: number;
  /** Each node that holds shards, as `host:port`. */
  workers: string[];
}

const hasCitus = async (connection: Connection): Promise<boolean> =>
  (await connection.query("select 1 from pg_extension where extname = 'citus'")).length > 0;

/** Undefined unless the tables are distributed. */
export async function clusterOf(connection: Connection): Promise<Cluster | undefined> {
  if (!(await hasCitus(connection))) return undefined;
  const nodes = await connection.query<{ name: string; shards: number }>(
    `select nodename || ':' || nodeport as name, count(*) as shards
     from pg_dist_shard join pg_dist_shard_placement using (shardid)
     where logicalrelid = to_regclass('realms') group by name order by name`,
  );
  if (nodes.length === 0) return undefined;
  const shards = nodes.reduce((sum, node) => sum + node.shards, 0);
  return { shards, workers: nodes.map(({ name }) => name) };
}

function distributing(table: string, column: string | undefined): string {
  // It stays on the coordinator. Once Citus knows it, a change to it and to a realm is atomic.
  if (!column) return `select citus_add_local_table_to_metadata('${table}')`;
  const placedWith = table === "realms" ? "none" : "realms";
  return `select create_distributed_table('${table}', '${column}', colocate_with => '${placedWith}');
    select truncate_local_data_after_distributing_table('${table}')`;
}

async function distributeTables(connection: Connection): Promise<void> {
  // With copies of a shard, each commit would go to several nodes.
  await connection.script("set local citus.shard_replication_factor = 1");
  for (const [table, column] of TABLES) {
    const unknown = await connection.query(
      "select to_regclass(?) except select logicalrelid from pg_dist_partition except select null",
      [table],
    );
    if (unknown.length > 0) await connection.script(distributing(table, column), { isSlow: true });
  }
}

export const sharding: Sharding = {
  requireRealm: "select 1 / count(*) from realms where id = ?",
  distributeTables,
};

async function requireCoordinator(connection: Connection): Promise<void> {
  if (!(await hasCitus(connection))) {
    throw new Error(
      'it has no Citus. Install that, and run "create extension citus" in this database on every node',
    );
  }
  const [nodes] = await connection.query<{ own: number; workers: number; coordinators: number }>(
    `select (select groupid from pg_dist_local_group) as own,
       count(*) filter (where groupid <> 0 and shouldhaveshards) as workers,
       count(*) filter (where groupid = 0) as coordinators
     from pg_dist_node where isactive and noderole = 'primary'`,
  );
  if (nodes?.own !== 0) throw new Error("this node is a worker. Connect to the coordinator");
  if (nodes.workers === 0) {
    throw new Error(`Citus has no workers. Run "select citus_add_node('HOST', 5432)" for each`);
  }
  if (nodes.coordinators === 0) {
    throw new Error(
      `the workers do not know the coordinator. Run "select citus_set_coordinator_host('HOST', 5432)"`,
    );
  }
}

/** A server chooses its statements at its start, and Citus refuses those for plain PostgreSQL. */
async function requireNoServer(connection: Connection): Promise<void> {
  if ((await connection.query("select to_regclass('install') except select null")).length === 0)
    return;
  const leases = await connection.query("select 1 from install where key like 'lease:process:%'");
  if (leases.length === 0) return;
  // A server that was killed leaves its lease behind, and a pooler keeps idle connections.
  await sleep(1.5 * WATCH_MS);
  const busy = await connection.query(
    `select 1 from pg_stat_activity
     where datname = current_database() and application_name = 'guildhall'
       and pid <> pg_backend_pid() and state_change > now() - interval '${WATCH_MS} ms'`,
  );
  if (busy.length > 0) {
    throw new Error("a server is running on it. Stop every server first");
  }
}

/** Migrates the tables and distributes them with their rows, in one transaction. */
export async function distribute(
  database: Database,
  shards: number | undefined,
): Promise<Cluster & { isNew: boolean }> {
  const { reads, dialect } = database;
  await requireCoordinator(reads);
  const before = await clusterOf(reads);
  if (before && shards !== undefined && shards !== before.shards) {
    throw new Error(`it has ${before.shards} shards already, and keeps that number`);
  }
  if (!before) await requireNoServer(reads);
  await database.transaction(async (connection) => {
    if (shards !== undefined) await connection.script(`set local citus.shard_count = ${shards}`);
    await upgrade(connection, dialect);
    await distributeTables(connection);
  });
  return { ...((await clusterOf(reads)) as Cluster), isNew: !before };
}
