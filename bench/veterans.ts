// What a wager costs for players with 3,000 items and 900 achievements, beside new players.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { sqlitePath } from "../src/adapters/store/index.ts";
import { alternate, compared, READ, WAGER } from "./support/load.ts";
import { enrol, scratchFolder, startServer } from "./support/server.ts";

const VETERANS = 1000;
/** As many veterans as the cache holds. */
const CACHED = 40;

const many = (count: number, make: (n: number) => [string, object]): object =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => make(n)));

const data = scratchFolder();
const env = { GUILDHALL_DATA: data, GUILDHALL_CONTENT: join(data, "content.json") };
const content = {
  events: { grew_old: {} },
  items: many(3000, (n) => [
    `hat_${n}`,
    { name: `Hat ${n}`, slot: "hat", earned: { on: "grew_old" } },
  ]),
  achievements: many(900, (n) => [`feat_${n}`, { name: `Feat ${n}`, on: "grew_old" }]),
};
writeFileSync(env.GUILDHALL_CONTENT, JSON.stringify(content));

const first = await startServer(env);
const players = await enrol(first, 2 * VETERANS);
await first.client.call("POST /v1/players/{id}/events", { type: "grew_old" }, { player: "p0" });
await first.stop();

// The first player's rows are copied, since earning all that a thousand times would take minutes.
const file = new Sqlite(sqlitePath(data));
const copy = file.prepare(`insert into documents select realm, kind, ?, version, data, listings
  from documents where kind in ('subject', 'subject/overflow', 'unlocks') and id = 'player:p0'
  on conflict do update set data = excluded.data`);
file.transaction(() => players.slice(1, VETERANS).forEach(({ id }) => copy.run(`player:${id}`)))();
file.close();

const server = await startServer(env);
const results: Record<string, object> = {};
const CASES = [
  ["wager", WAGER, CACHED],
  ["read", READ, CACHED],
  ["wager", WAGER, VETERANS],
] as const;
for (const [name, request, count] of CASES) {
  const sides = [VETERANS, 0].map((from) => ({
    server,
    players: players.slice(from, from + count),
  }));
  results[`${name}, ${count} new players / veterans`] = compared(
    await alternate(sides, request, 7),
  );
}
console.table(results);
await server.stop();
