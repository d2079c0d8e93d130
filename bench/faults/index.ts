// The long form of the fault tests: npx tsx bench/faults/index.ts [repeats of each fault]
import { findCluster } from "../support/cluster.ts";
import { survive, type Fault } from "./ordeal.ts";

const TIMES = Number(process.argv[2] ?? 10);
const repeated = (faults: Fault[]): Fault[] => Array<Fault[]>(TIMES).fill(faults).flat();

const onPostgres = repeated([
  "kill -9",
  "PostgreSQL crashes",
  "PostgreSQL's disk is full",
  "cut before commit",
  "cut after commit",
  "SIGTERM",
]);

const onCitus = repeated([
  "Citus worker is killed",
  "kill -9",
  "Citus worker is killed",
  "cut before commit",
  "cut after commit",
]);

type Plan = Parameters<typeof survive>;

// A process that writes alone commits with no lock held, and so fails in other ways than two do.
const ownPlans: Plan[] = [
  ["SQLite", repeated(["kill -9", "full disk", "SIGTERM"]), 1],
  ["PostgreSQL", onPostgres, 1],
  ["PostgreSQL", [...onPostgres, "process hangs", "process hangs"], 2],
  ["PostgreSQL", repeated(["owner is killed", "owner hangs"]), 3],
];
const clusterPlans: Plan[] = [
  ["Citus", onCitus, 1],
  ["Citus", [...onCitus, "owner is killed", "owner hangs", "process hangs"], 2],
];
for (const [kind, faults, processes] of (await findCluster()) ? clusterPlans : ownPlans) {
  const { answered, retries } = await survive(kind, faults, processes);
  console.log(
    `${processes} on ${kind}: ${faults.length} faults survived; ${answered} commands, ${retries} retries`,
  );
}
