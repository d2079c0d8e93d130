// 2,000 sockets, of which 800 play at 200 ranked Hokm tables: npx tsx bench/crowd.ts [seconds]
import { setTimeout as sleep } from "node:timers/promises";
import { rounded } from "./support/load.ts";
import { seatPlayer, type Seated } from "./support/hokm-player.ts";
import { enrol, inParallel, scratchFolder, startServer } from "./support/server.ts";

const SOCKETS = 2000;
const TABLES = 200;
const THINKING_MS = 1000;
const SECONDS = Number(process.argv[2] ?? 45);

const server = await startServer({ GUILDHALL_DATA: scratchFolder() });
const players = await enrol(server, SOCKETS);
const seated: Seated[] = [];
await inParallel(SOCKETS, async (index) => {
  const token = players[index]?.token ?? "";
  seated[index] = await seatPlayer({ url: server.url, token }, THINKING_MS);
});
await inParallel(4 * TABLES, async (index) => seated[index]?.queue());
await sleep(SECONDS * 1000);

const waits = seated.flatMap((each) => each.waits).sort((a, b) => a - b);
const at = (share: number): number => rounded(waits[Math.floor(waits.length * share)] ?? NaN, 1);
console.table({
  "open sockets": seated.filter(({ isOpen }) => isOpen).length,
  "tables in play": new Set(seated.flatMap(({ table }) => (table?.match ? table.id : []))).size,
  "moves a second": rounded(waits.length / SECONDS),
  "failed moves": seated.flatMap(({ failures }) => failures).length,
  "move, p50 ms": at(0.5),
  "move, p99 ms": at(0.99),
  MiB: rounded(server.residentMiB()),
});
for (const each of seated) each.leave();
await server.stop();
