import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createClient, type Client } from "../../src/sdk/client/index.ts";

export const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
/** With `PROFILE` set to a folder, each server leaves a CPU profile there. */
const PROFILING = process.env.PROFILE
  ? ["--cpu-prof", `--cpu-prof-dir=${process.env.PROFILE}`]
  : [];
export const API_KEY = "a-benchmark-key-of-24-or-more-characters";

export const OPENING_COOKIES = 1_000_000;

export interface Server {
  url: string;
  pid: number;
  startMs: number;
  /** With the API key. */
  client: Client;
  residentMiB(): number;
  /** The most that it has ever held. Known only on Linux. */
  peakMiB(): number;
  /** The processor time that its event loop has had so far. Known only on Linux. */
  loopMs(): number;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** A folder that is removed when this process ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "guildhall-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** No `.env` or content file is found here. */
const EMPTY = scratchFolder();

/** Runs the built `guildhall serve`. Its rate limit still counts every request, but refuses none. */
export async function startServer(
  env: Record<string, string>,
  { quiet = false, main = MAIN } = {},
): Promise<Server> {
  const began = performance.now();
  const child = spawn(process.execPath, [...PROFILING, main, "serve"], {
    cwd: EMPTY,
    env: {
      PORT: "0",
      GUILDHALL_API_KEY: API_KEY,
      GUILDHALL_PLAYER_RATE: "1000000",
      ...env,
    },
    stdio: ["ignore", "pipe", quiet ? "ignore" : "inherit"],
  });
  const abandon = (): void => void child.kill("SIGKILL");
  process.on("exit", abandon);
  const ended = once(child, "exit").then(() => void process.off("exit", abandon));
  const url = await new Promise<string>((found, failed) => {
    child.stdout.on("data", (text: Buffer) => {
      const address = /open at (\S+)/.exec(text.toString())?.[1];
      if (address) found(address);
    });
    void ended.then(() => failed(new Error("The server ended before it listened")));
  });
  const pid = child.pid ?? 0;
  return {
    url,
    pid,
    startMs: performance.now() - began,
    client: createClient({ url, token: API_KEY }),
    residentMiB: () => Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024,
    peakMiB: () =>
      Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024,
    loopMs: () =>
      process.platform === "linux"
        ? parseInt(readFileSync(`/proc/${pid}/schedstat`, "utf8")) / 1e6
        : NaN,
    stop: (signal = "SIGTERM") => (child.kill(signal), ended),
  };
}

export interface Player {
  id: string;
  token: string;
}

/** Calls `work` for each of 0 to `count` - 1, with 64 under way at a time. */
export async function inParallel(
  count: number,
  work: (index: number) => Promise<unknown>,
): Promise<void> {
  let next = 0;
  const lane = async (): Promise<void> => {
    while (next < count) await work(next++);
  };
  await Promise.all(Array.from({ length: 64 }, lane));
}

/** Players with cookies enough for any benchmark, and a token each. */
export async function enrol({ client }: Server, count: number): Promise<Player[]> {
  const players: Player[] = [];
  await inParallel(count, async (index) => {
    const player = `p${index}`;
    await client.call("PUT /v1/players/{id}", { name: `Player ${index}` }, { player });
    const cookies = { currency: "cookies", amount: OPENING_COOKIES };
    await client.call("POST /v1/players/{id}/grants", cookies, { player });
    const { token } = await client.call("POST /v1/players/{id}/tokens", {}, { player });
    players[index] = { id: player, token };
  });
  return players;
}
