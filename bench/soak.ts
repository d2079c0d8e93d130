// The server's memory under a steady mix of requests: npx tsx bench/soak.ts [minutes]
import { GRANT, load, READ, rounded, WAGER } from "./support/load.ts";
import { enrol, scratchFolder, startServer } from "./support/server.ts";

const MINUTES = Number(process.argv[2] ?? 10);

const server = await startServer({ GUILDHALL_DATA: scratchFolder() });
const players = await enrol(server, 1000);
for (let minute = 1; minute <= MINUTES; minute++) {
  let [requests, most] = [0, 0];
  for (const request of [WAGER, WAGER, GRANT, READ, WAGER, WAGER]) {
    requests += (await load(server.url, players, request, 10)).requests;
    most = Math.max(most, server.residentMiB());
  }
  console.log(`Minute ${minute}: ${requests} requests, at most ${rounded(most)} MiB`);
}
await server.stop();
