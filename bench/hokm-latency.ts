// Measures API latency while Hokm tables play against ordinary bots, then against strong ones.
// Run: npx tsx bench/hokm-latency.ts [tables] [seconds]. docs/contributors/games.md explains the method.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { WEB_ROOT } from "../src/adapters/cli/package.ts";
import type { TableView } from "../src/games/hokm/index.ts";
import type { Strength } from "../src/games/hokm/rules/leagues.ts";
import { createGuildhall } from "../src/guildhall.ts";
import { serve } from "../src/adapters/http/index.ts";
import { probe, reportLatency } from "./support/probe.ts";

const [TABLES = 20, SECONDS = 5] = process.argv.slice(2).map(Number);
const TURNS_EACH = 3;
const apiKey = "a-benchmark-key-of-24-or-more-characters";

const data = mkdtempSync(join(tmpdir(), "guildhall-bench-"));
const hall = await createGuildhall({ data });
const options = { host: "127.0.0.1", port: 0, webRoot: WEB_ROOT, version: "bench", apiKey };
const server = await serve(hall.engine, { ...options, playerRate: 0, signInRate: 0 });
const players = Array.from({ length: TABLES }, (_player, index) => `player-${index}`);
for (const player of players) await hall.call("PUT /v1/players/{id}", { name: player }, { player });

const answers = new Set<Promise<unknown>>();
let playing = false;

// Each person answers the moment that their turn comes, so the bots never rest.
await hall.engine.listen("default", ({ recipient: player, type, data: view }) => {
  const { id: table, match } = view as TableView;
  if (!playing || !player || type !== "hokm_table" || match?.toAct !== match?.seat || !match)
    return;
  const move = match.trump ? { card: match.legal[0] } : { trump: "S" as const };
  const input = { table, turn: match.turn, ...move };
  answers.add(hall.call("POST /v1/players/{id}/hokm/tables/{table}/moves", input, { player }));
});

const headers = { authorization: `Bearer ${apiKey}` };
const read = async (): Promise<unknown> =>
  (await fetch(`${server.url}/v1/players/player-0`, { headers })).json();

async function whilePlaying(strength: Strength, seconds: number): Promise<number[]> {
  playing = true;
  const opened = await Promise.all(
    players.map((player) =>
      hall.call("POST /v1/players/{id}/hokm/tables", { mode: "computer", strength }, { player }),
    ),
  );
  await sleep(2000);
  const latencies = await probe(seconds, read);
  playing = false;
  await Promise.all(answers);
  for (const [index, { result }] of opened.entries()) {
    const [input, player] = [{ table: result.id }, players[index]];
    await hall.call("POST /v1/players/{id}/hokm/tables/{table}/forfeit", input, { player });
  }
  return latencies;
}

await whilePlaying("strong", 2);
// The three take turns, so that other load on the machine falls on them alike.
const measured = { idle: [] as number[], ordinary: [] as number[], strong: [] as number[] };
for (let turn = 0; turn < TURNS_EACH; turn++) {
  measured.idle.push(...(await probe(SECONDS, read)));
  measured.ordinary.push(...(await whilePlaying("ordinary", SECONDS)));
  measured.strong.push(...(await whilePlaying("strong", SECONDS)));
}
for (const [name, latencies] of Object.entries(measured)) reportLatency(name, latencies);

await server.close();
await hall.close();
rmSync(data, { recursive: true });
