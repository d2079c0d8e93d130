// How long `guildhall check` takes over 2,000 offers, from its start to its end.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { seededRandom } from "../src/engine/index.ts";
import { generateEconomy } from "./support/economies.ts";
import { MAIN, scratchFolder } from "./support/server.ts";

const file = join(scratchFolder(), "economy.json");
const rows = [];
for (const goods of [50, 500, 2000]) {
  for (const loopOf of [0, 6]) {
    const economy = generateEconomy(seededRandom(1), { goods, offers: 2000, loopOf });
    writeFileSync(file, JSON.stringify(economy, null, 1));
    const began = performance.now();
    const { status } = spawnSync(process.execPath, [MAIN, "check", file]);
    rows.push({
      goods,
      loopOf,
      status,
      seconds: Math.round((performance.now() - began) / 100) / 10,
    });
  }
}
console.table(rows);
