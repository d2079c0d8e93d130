// A Citus cluster that is already running, and is named by the environment.
import { exec } from "node:child_process";
import { randomBytes } from "node:crypto";
import { promisify } from "node:util";
import pg from "pg";

export async function onPostgres<Row>(connectionString: string, sql: string): Promise<Row[]> {
  const client = new pg.Client({ connectionString });
  await client.connect();
  try {
    return (await client.query(sql)).rows as Row[];
  } finally {
    await client.end();
  }
}

/** The coordinator's URL, if the database for tests is a Citus one. */
export async function findCluster(): Promise<string | undefined> {
  const url = process.env.GUILDHALL_TEST_DATABASE_URL;
  const sql = "select 1 from pg_extension where extname = 'citus'";
  return url && (await onPostgres(url, sql)).length > 0 ? url : undefined;
}

export interface Schema {
  url: string;
  drop(): Promise<unknown>;
}

/** It takes the place of a new database, which every node of the cluster would have to set up. */
export async function emptySchema(cluster: string): Promise<Schema> {
  const name = `test_${randomBytes(6).toString("hex")}`;
  await onPostgres(cluster, `create schema ${name}`);
  const url = new URL(cluster);
  url.searchParams.set("options", `-csearch_path=${name}`);
  return { url: url.href, drop: () => onPostgres(cluster, `drop schema ${name} cascade`) };
}

/** A shell command that kills a worker and starts it again. It is given the host and the port. */
export const CRASH_WORKER = process.env.GUILDHALL_TEST_CRASH_WORKER;

export async function crashWorkerOf(url: string, realm: string): Promise<void> {
  if (!CRASH_WORKER)
    throw new Error("Set GUILDHALL_TEST_CRASH_WORKER, as docs/contributors/adapters.md says");
  const [node] = await onPostgres<{ nodename: string; nodeport: number }>(
    url,
    `select nodename, nodeport from pg_dist_shard_placement
     where shardid = get_shard_id_for_distribution_column('realms', '${realm}')`,
  );
  if (!node) throw new Error(`No worker holds ${realm}`);
  await promisify(exec)(`${CRASH_WORKER} ${node.nodename} ${node.nodeport}`);
}
