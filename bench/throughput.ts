// Requests over HTTP, in rounds that alternate with another built checkout if one is named:
// npm run bench -- [../other] [rounds] [a word of the cases to run]
import { resolve } from "node:path";
import pg from "pg";
import { alternate, compared, GRANT, READ, WAGER, type Request } from "./support/load.ts";
import { startPostgres } from "./support/postgres.ts";
import { enrol, MAIN, scratchFolder, startServer } from "./support/server.ts";

const [other, rounds = "15", only = ""] = process.argv.slice(2);
const PLAYERS = 1000;
const mains = other ? [MAIN, resolve(other, "dist/cli/main.js")] : [MAIN];

const postgres = startPostgres();
if (!postgres) throw new Error("This needs PostgreSQL's programs");
let databases = 0;

async function newPostgres(): Promise<Record<string, string>> {
  const url = new URL(postgres?.url ?? "");
  const admin = new pg.Client(url.href);
  await admin.connect();
  await admin.query(`create database bench${++databases}`);
  await admin.end();
  url.pathname = `bench${databases}`;
  return { GUILDHALL_DATABASE_URL: url.href };
}

const SETUPS: [string, () => Promise<Record<string, string>>, Record<string, Request>][] = [
  [
    "SQLite",
    () => Promise.resolve({ GUILDHALL_DATA: scratchFolder() }),
    { wager: WAGER, grant: GRANT, read: READ },
  ],
  ["PostgreSQL", newPostgres, { wager: WAGER, read: READ }],
];

const results: Record<string, object> = {};
try {
  for (const [database, newDatabase, requests] of SETUPS) {
    const cases = Object.entries(requests).filter(([name]) =>
      `${name}, ${database}`.includes(only),
    );
    if (cases.length === 0) continue;
    const sides = [];
    for (const main of mains) {
      const server = await startServer(await newDatabase(), { main });
      sides.push({ server, players: await enrol(server, PLAYERS) });
    }
    for (const [name, request] of cases) {
      results[`${name}, ${database}`] = compared(await alternate(sides, request, Number(rounds)));
    }
    await Promise.all(sides.map(({ server }) => server.stop()));
  }
  console.table(results);
} finally {
  postgres.stop();
}
