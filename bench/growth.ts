// What a request costs in a realm of a million players and ten million entries, beside a tenth of
// that: npx tsx bench/growth.ts [players]
import { createGuildhall } from "../src/guildhall.ts";
import { sqlitePath } from "../src/adapters/store/index.ts";
import { load, median, READ, rounded, WAGER, type Request } from "./support/load.ts";
import { multiply } from "./support/multiply.ts";
import { inParallel, scratchFolder, startServer } from "./support/server.ts";
import type { Player, Server } from "./support/server.ts";

const LARGE = Number(process.argv[2] ?? 1_000_000);
/** So many take part in a measurement, spread evenly over the realm. */
const ACTIVE = 5000;
const REQUESTS: Record<string, Request> = {
  wager: WAGER,
  profile: READ,
  "page of history": { path: "/ledger?limit=20" },
  "own rank": { path: "/leaderboards/cookies" },
  "top of a board": { path: "/v1/leaderboards/cookies?limit=20", isWhole: true },
};

/** One player who has really played, with the stats and unlocks of that. */
async function playOne(data: string): Promise<void> {
  const hall = await createGuildhall({ data });
  const player = { player: "model" };
  await hall.call("PUT /v1/players/{id}", { name: "Model" }, player);
  await hall.call("POST /v1/players/{id}/grants", { currency: "cookies", amount: 5000 }, player);
  for (let round = 0; round < 8; round++) {
    await hall.call("POST /v1/players/{id}/slots", { wager: 10 }, player);
  }
  await hall.close();
}

async function realmOf(size: number): Promise<{ server: Server; players: Player[] }> {
  const data = scratchFolder();
  await playOne(data);
  multiply(sqlitePath(data), "model", size);
  const server = await startServer({ GUILDHALL_DATA: data });
  // The copied ledger is all new to the economy's daily figures, which would be counted meanwhile.
  while ((await server.client.call("GET /v1/staff/economy", { currency: "cookies" })).counting);
  const players: Player[] = [];
  await inParallel(ACTIVE, async (index) => {
    const player = `p${Math.floor((index * size) / ACTIVE)}`;
    const { token } = await server.client.call("POST /v1/players/{id}/tokens", {}, { player });
    players.push({ id: player, token });
  });
  return { server, players };
}

const realms = [await realmOf(LARGE / 10), await realmOf(LARGE)];
const table: Record<string, object> = {};
for (const [name, request] of Object.entries(REQUESTS)) {
  const rates: number[][] = [[], []];
  for (const seconds of [3, 2, 2, 2]) {
    for (const [index, { server, players }] of realms.entries()) {
      rates[index]?.push((await load(server.url, players, request, seconds)).perSecond);
    }
  }
  // The first round only warms up.
  const [small = 0, large = 0] = rates.map((each) => median(each.slice(1)));
  const cost = rounded(small / large, 2);
  table[name] = { "a second, small": rounded(small), "a second, large": rounded(large), cost };
}
console.table(table);
for (const { server } of realms) {
  console.log(`Started in ${rounded(server.startMs)} ms; ${rounded(server.residentMiB())} MiB`);
  await server.stop();
}
