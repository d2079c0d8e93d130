// Group commit across realms, on one PostgreSQL server.
import { setImmediate as nextTurn } from "node:timers/promises";
import { StoreUnavailable, type Store } from "../../engine/ledger/storage/port.ts";
import { commitTogether, droppingEmptyBuckets, INSERTIONS, REMOVALS } from "./commits.ts";
import type { Commit, Part } from "./commits.ts";
import { insertSql, type Connection, type Database, type Step, type Value } from "./database.ts";
import { binaryArray, columnArrays, lookUpSql, unnestSql } from "./postgres-arrays.ts";

const GROUP_LIMIT = 250;
/** After this long, the next group no longer waits for a large or stalled one. */
const PATIENCE_MS = 50;

/**
 * Locks each realm that is at the expected sequence, and advances it. It waits for no lock, so
 * groups cannot deadlock, and a realm that another process holds does not hold up the others.
 */
const ADVANCE = `locked as (
    select found.id, next from unnest(?::text[], ?::bigint[], ?::bigint[]) as given (id, was, next),
    lateral (select id from realms where id = given.id and sequence = was for update skip locked) as found
  ), advanced as (
    update realms set sequence = next from locked where realms.id = locked.id
  )`;

/** Inserts a null, and so fails, unless every commit has locked a realm of its own. */
const REQUIRE_ALL = `insert into realms (id) select null
  where (select count(distinct id) from locked) < ?`;

/** A part of a commit as one clause of a `with`, whose parameters are the rows' columns. */
interface Clause {
  part: Part;
  sql: string;
}

const REMOVING = REMOVALS.map((part): Clause => {
  const { table, by } = part;
  const found = lookUpSql(table, by, "found.ctid", "ctid");
  const sql = `delete from ${table.name} where ctid = any (array(${found}))`;
  return { part, sql: `from_${table.name} as (${sql})` };
});

const INSERTING = INSERTIONS.map((part): Clause => {
  const { table, by } = part;
  const sql = insertSql(table, `select * from ${unnestSql(table, by)}`);
  return { part, sql: `into_${table.name} as (${sql})` };
});

/** The clauses for which some commit has rows, with their parameters. */
function inUse(clauses: Clause[], commits: Commit[]): { sql: string[]; arrays: Buffer[] } {
  const used = { sql: [] as string[], arrays: [] as Buffer[] };
  for (const { part, sql } of clauses) {
    const realms: string[] = [];
    const rows: Record<string, Value>[] = [];
    for (const [realm, , changes] of commits) {
      for (const row of part.rowsOf(changes)) {
        realms.push(realm);
        rows.push(row);
      }
    }
    if (rows.length === 0) continue;
    used.sql.push(sql);
    used.arrays.push(binaryArray("text", realms), ...columnArrays(part.table, part.by, rows));
  }
  return used;
}

/** Two statements, however many commits and tables there are. */
function storingGroup(connection: Connection, commits: Commit[]): Step[] {
  const column = (type: "text" | "bigint", pick: (commit: Commit) => Value): Buffer =>
    binaryArray(type, commits.map(pick));
  const sequences = [
    column("text", ([realm]) => realm),
    column("bigint", ([, from]) => from),
    column("bigint", ([, , changes]) => changes.sequence),
  ];
  const [removing, inserting] = [inUse(REMOVING, commits), inUse(INSERTING, commits)];
  const first = `with ${[ADVANCE, ...removing.sql].join()} ${REQUIRE_ALL}`;
  const second = inserting.sql.length > 0 ? [`with ${inserting.sql.join()} select`] : [];
  return [
    () => connection.query(first, [...sequences, ...removing.arrays, commits.length]),
    ...second.map((sql) => () => connection.query(sql, inserting.arrays)),
    ...commits.flatMap((commit) => droppingEmptyBuckets(connection, commit)),
  ];
}

interface Request {
  commit: Commit;
  settle(outcome: Promise<void>): void;
}

/** The commits that arrive while one group is being stored make up the next. */
export function groupedCommits(database: Database): Store["commit"] {
  const waiting: Request[] = [];
  let isDraining = false;
  let lastRealm: string | undefined;

  /** Resolves when the next group may go. */
  function store(group: Request[]): Promise<void> {
    const commits = group.map(({ commit }) => commit);
    const together = database.atOnce((connection) => storingGroup(connection, commits));
    for (const request of group) {
      request.settle(
        together.catch((error: unknown) => {
          if (error instanceof StoreUnavailable) throw error;
          // Nothing was stored. Alone, a commit waits for its realm's lock, and only a bad one fails.
          return commitTogether(database, [request.commit]);
        }),
      );
    }
    return new Promise((goOn) => {
      const timer = setTimeout(goOn, PATIENCE_MS);
      const done = (): void => (clearTimeout(timer), goOn());
      together.then(done, done);
    });
  }

  async function drain(realm: string): Promise<void> {
    isDraining = true;
    // Where several realms are busy, others commit in this turn of the event loop too.
    if (realm !== lastRealm) await nextTurn();
    lastRealm = realm;
    while (waiting.length > 0) await store(waiting.splice(0, GROUP_LIMIT));
    isDraining = false;
  }

  return (...commit) =>
    new Promise((settle) => {
      waiting.push({ commit, settle });
      if (!isDraining) void drain(commit[0]);
    });
}
