// This build against another, in alternating rounds on SQLite: npx tsx bench/compare.ts ../other
import { resolve } from "node:path";
import { GRANT, load, median, READ, rounded, WAGER } from "./support/load.ts";
import { enrol, MAIN, scratchFolder, startServer } from "./support/server.ts";

const [folder, rounds = "9"] = process.argv.slice(2);
if (folder === undefined) throw new Error("Name the folder of the other built checkout");
const SECONDS = 2;

const builds = [];
for (const main of [MAIN, resolve(folder, "dist/cli/main.js")]) {
  const server = await startServer({ GUILDHALL_DATA: scratchFolder() }, { main });
  builds.push({ server, players: await enrol(server, 1000) });
}

const results: Record<string, object> = {};
for (const [name, request] of Object.entries({ wager: WAGER, grant: GRANT, read: READ })) {
  const sides = builds.map(() => ({ rates: [] as number[], costs: [] as number[] }));
  // The first round warms both up, and is not counted.
  for (let round = 0; round <= Number(rounds); round++) {
    for (const [side, { server, players }] of builds.entries()) {
      const began = server.loopMs();
      const { perSecond, requests } = await load(server.url, players, request, SECONDS);
      if (round === 0) continue;
      sides[side]?.rates.push(perSecond);
      sides[side]?.costs.push((1000 * (server.loopMs() - began)) / requests);
    }
  }
  const [own = [], other = []] = sides.map(({ rates }) => rates);
  const ratios = own.map((rate, round) => rounded(rate / (other[round] ?? NaN), 2));
  results[name] = {
    "a second": sides.map(({ rates }) => rounded(median(rates))).join(" against "),
    "loop µs": sides.map(({ costs }) => rounded(median(costs))).join(" against "),
    ratio: median(ratios),
    range: `${Math.min(...ratios)} to ${Math.max(...ratios)}`,
  };
}
console.table(results);
await Promise.all(builds.map(({ server }) => server.stop()));
