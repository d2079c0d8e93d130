// This build against another, in alternating rounds on SQLite: npx tsx bench/compare.ts ../other
import { resolve } from "node:path";
import { GRANT, load, median, READ, rounded, WAGER } from "./support/load.ts";
import { enrol, MAIN, scratchFolder, startServer } from "./support/server.ts";

const [folder, rounds = "5"] = process.argv.slice(2);
if (folder === undefined) throw new Error("Name the folder of the other built checkout");
const SECONDS = 3;

const builds = [];
for (const main of [MAIN, resolve(folder, "dist/cli/main.js")]) {
  const server = await startServer({ GUILDHALL_DATA: scratchFolder() }, { main });
  builds.push({ server, players: await enrol(server, 1000) });
}

const results: Record<string, object> = {};
for (const [name, request] of Object.entries({ wager: WAGER, grant: GRANT, read: READ })) {
  const pairs: number[][] = [];
  // The first round warms both up, and is not counted.
  for (let round = 0; round <= Number(rounds); round++) {
    const rates = [];
    for (const { server, players } of builds) {
      rates.push((await load(server.url, players, request, SECONDS)).perSecond);
    }
    if (round > 0) pairs.push(rates);
  }
  const ratios = pairs.map(([own = NaN, other = NaN]) => rounded(own / other, 2));
  results[name] = {
    "this, a second": rounded(median(pairs.map(([own = NaN]) => own))),
    "other, a second": rounded(median(pairs.map(([, other = NaN]) => other))),
    ratio: median(ratios),
    range: `${Math.min(...ratios)} to ${Math.max(...ratios)}`,
  };
}
console.table(results);
await Promise.all(builds.map(({ server }) => server.stop()));
