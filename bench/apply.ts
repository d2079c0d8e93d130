// Gives a new achievement, on a new stat, to 100,000 players beside live traffic. The apply is
// killed halfway and run again. PLAYERS sets another number.
import { deepStrictEqual } from "node:assert";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { createGuildhall, type Plan } from "../src/index.ts";
import { sqlitePath } from "../src/adapters/store/index.ts";
import { rounded } from "./support/load.ts";
import { MAIN, scratchFolder, startServer } from "./support/server.ts";

const PLAYERS = Number(process.env.PLAYERS ?? 100_000);
const LANES = 8;
const REPORT = "POST /v1/players/{id}/events";

const before = {
  features: [],
  currencies: { gems: { name: "Gems" } },
  events: { race: { place: "integer" } },
};
const after = {
  ...before,
  stats: { races: { on: "race", fold: "count" } },
  achievements: { racer: { name: "Racer", stat: "races", goal: 1, reward: { gems: 5 } } },
  leaderboards: { busiest: { stat: "races" } },
};
const aRace = { type: "race", data: { place: 4 } };

const data = scratchFolder();
const file = join(data, "game.json");
writeFileSync(file, JSON.stringify(after));

const hall = await createGuildhall({ data, content: before });
for (let first = 0; first < PLAYERS; first += 2000) {
  const length = Math.min(2000, PLAYERS - first);
  const joining = Array.from({ length }, async (_, index) => {
    const player = `p${first + index}`;
    await hall.call("PUT /v1/players/{id}", { name: player }, { player });
    await hall.call(REPORT, aRace, { player });
  });
  await Promise.all(joining);
}
await hall.close();

function guildhall(...words: string[]): { kill(): void; output: Promise<string> } {
  const args = [MAIN, ...words, "--data", data, "--json"];
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "ignore"] });
  let text = "";
  child.stdout.on("data", (piece: Buffer) => (text += piece.toString()));
  return { kill: () => child.kill("SIGKILL"), output: once(child, "close").then(() => text) };
}

const database = new Sqlite(sqlitePath(data), { readonly: true });
const paid = (): { entries: number; players: number; gems: number } =>
  database
    .prepare(
      "select count(*) entries, count(distinct target) players, sum(amount) gems from entries",
    )
    .get() as never;

const server = await startServer({ GUILDHALL_DATA: data });
const waits: number[] = [];
const finished = new AbortController();
const traffic = Array.from({ length: LANES }, async () => {
  while (!finished.signal.aborted) {
    const sent = performance.now();
    await server.client.call(REPORT, aRace, { player: `p${Math.floor(Math.random() * PLAYERS)}` });
    waits.push(performance.now() - sent);
    await sleep(10);
  }
});

const began = performance.now();
const { realms } = JSON.parse(await guildhall("plan", file).output) as { realms: Plan[] };
const planned = performance.now();
const wereBefore = waits.length;

const killed = guildhall("apply", file);
while (paid().players < PLAYERS / 2) await sleep(250);
killed.kill();
await killed.output;
const atKill = paid().players;
await guildhall("apply", file).output;
const applied = performance.now();
finished.abort();
await Promise.all(traffic);
await server.stop();

const counted = database
  .prepare("select sum(data ->> '$.stats.races') from documents where kind = 'subject'")
  .pluck()
  .get();
deepStrictEqual(paid(), { entries: PLAYERS, players: PLAYERS, gems: realms[0]?.minted.gems });
deepStrictEqual(counted, PLAYERS + waits.length);
deepStrictEqual(JSON.parse(await guildhall("audit").output), { ok: true, problems: [] });

const during = waits.slice(wereBefore).sort((a, b) => a - b);
const waitAt = (share: number): number => rounded(during[Math.floor(during.length * share)] ?? NaN);
console.table({
  players: PLAYERS,
  "plan, s": rounded((planned - began) / 1000, 1),
  "both runs of apply, s": rounded((applied - planned) / 1000, 1),
  "paid when it was killed": atKill,
  "gems minted, as planned": paid().gems,
  "live commands during apply": during.length,
  "their p50, ms": waitAt(0.5),
  "their p99, ms": waitAt(0.99),
});
