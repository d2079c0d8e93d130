// The long form of the fault tests: npx tsx bench/faults/index.ts [repeats of each fault]
import { survive, type Fault } from "./ordeal.ts";

const TIMES = Number(process.argv[2] ?? 10);
const repeated = (faults: Fault[]): Fault[] => Array<Fault[]>(TIMES).fill(faults).flat();

const plans = {
  SQLite: repeated(["kill -9", "full disk", "SIGTERM"]),
  PostgreSQL: [
    ...repeated([
      "kill -9",
      "PostgreSQL crashes",
      "cut before commit",
      "cut after commit",
      "SIGTERM",
    ]),
    ...(["process hangs", "process hangs"] as const),
  ],
};
for (const kind of ["SQLite", "PostgreSQL"] as const) {
  const { answered, retries } = await survive(kind, plans[kind]);
  console.log(
    `${kind}: ${plans[kind].length} faults survived; ${answered} commands, ${retries} retries`,
  );
}
