// Imports a million rows with the built command, kills it halfway, runs it again, and checks that
// each row was credited once: npx tsx bench/import.ts [rows]. It reads /proc, so it needs Linux.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import Sqlite from "better-sqlite3";
import { seededRandom } from "../src/engine/index.ts";
import { sqlitePath } from "../src/adapters/store/index.ts";
import { scratchFolder } from "./support/server.ts";

const MAIN = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const ROWS = Number(process.argv[2] ?? 1_000_000);
const TICKS_A_SECOND = 100;

const data = scratchFolder();
const file = join(data, "balances.csv");

/** Ids in no order, and balances as a bot's are: most small, and one in twenty above 5,000. */
function writeRows(): number {
  const random = seededRandom(1);
  let [text, total] = ["user_id,name,balance\n", 0];
  for (let row = 0; row < ROWS; row++) {
    const id = `${100_000_000 + Math.floor(random() * 9e8)}${String(row).padStart(8, "0")}1`;
    const balance = Math.ceil(250 / (1 - random()));
    text += `${id},${random().toString(36).slice(2, 12)},${balance}\n`;
    total += balance;
    if (text.length < 2 ** 20) continue;
    appendFileSync(file, text);
    text = "";
  }
  appendFileSync(file, text);
  return total;
}

interface Usage {
  seconds: number;
  cpuSeconds: number;
  /** The main thread's part of it. The commits and the garbage collector have threads of their own. */
  mainSeconds: number;
  peakMiB: number;
  wasKilled: boolean;
}

async function runImport(killAtPercent = Infinity): Promise<Usage> {
  const began = performance.now();
  const child = spawn(process.execPath, [MAIN, "import", file, "--data", data], {
    cwd: data,
    env: {},
    stdio: ["ignore", "inherit", "pipe"],
  });
  const usage = { cpuSeconds: 0, mainSeconds: 0, peakMiB: 0 };
  const sampling = setInterval(() => {
    const read = (name: string): string => readFileSync(`/proc/${child.pid}/${name}`, "utf8");
    const secondsIn = (name: string): number => {
      const [user = 0, system = 0] = read(name).split(" ").slice(13, 15).map(Number);
      return (user + system) / TICKS_A_SECOND;
    };
    usage.cpuSeconds = secondsIn("stat");
    usage.mainSeconds = secondsIn(`task/${child.pid}/stat`);
    const peak = Number(/VmHWM:\s*(\d+)/.exec(read("status"))?.[1] ?? 0);
    usage.peakMiB = Math.max(usage.peakMiB, Math.round(peak / 1024));
  }, 100);
  child.stderr.on("data", (text: Buffer) => {
    process.stderr.write(text);
    if (Number(/(\d+)%/.exec(text.toString())?.[1]) >= killAtPercent) child.kill("SIGKILL");
  });
  await once(child, "exit");
  clearInterval(sampling);
  return {
    seconds: Math.round(performance.now() - began) / 1000,
    ...usage,
    wasKilled: child.killed,
  };
}

const total = writeRows();
const [cut, resumed] = [await runImport(50), await runImport()];
console.table({ "Until the kill": cut, Resumed: resumed });
const [seconds, peakMiB] = [cut.seconds + resumed.seconds, Math.max(cut.peakMiB, resumed.peakMiB)];
console.log(`Both runs, which each read the file: ${seconds.toFixed(1)} s, at most ${peakMiB} MiB`);
if (!cut.wasKilled) console.log("It ended before it could be killed. Try more rows.");

const credits = new Sqlite(sqlitePath(data))
  .prepare(
    "select count(*), count(distinct target), sum(amount) from entries where reason like 'import:%'",
  )
  .raw()
  .get() as number[];
const isExact = credits.join() === [ROWS, ROWS, total].join();
console.log(`Each row credited once: ${isExact ? "yes" : `NO (${credits.join(", ")})`}`);
console.log(`Database: ${Math.round(statSync(sqlitePath(data)).size / 2 ** 20)} MiB`);
if (!isExact) process.exitCode = 1;
