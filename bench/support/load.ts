import { execFile } from "node:child_process";
import { randomInt } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { API_KEY, scratchFolder, type Player, type Server } from "./server.ts";

const SCRIPT = fileURLToPath(new URL("wrk.lua", import.meta.url));
const FOLDER = scratchFolder();
let loads = 0;

export const run = promisify(execFile);

export interface Request {
  /** What follows `/v1/players/<id>`, unless it is whole. */
  path: string;
  isWhole?: boolean;
  body?: object;
  byKey?: boolean;
}

export const WAGER: Request = { path: "/slots", body: { wager: 10 } };
export const GRANT: Request = {
  path: "/grants",
  body: { currency: "coins", amount: 5 },
  byKey: true,
};
export const READ: Request = { path: "" };

export interface Outcome {
  requests: number;
  perSecond: number;
  /** In milliseconds. */
  p50: number;
  p99: number;
}

/** Keeps 64 connections busy with wrk. Any answer but a success fails the measurement. */
export async function load(
  url: string,
  players: readonly Player[],
  { path, isWhole, body, byKey }: Request,
  seconds: number,
): Promise<Outcome> {
  const lines = players.map(
    ({ id, token }) => `${isWhole ? "" : `/v1/players/${id}`}${path} ${byKey ? API_KEY : token}`,
  );
  const targets = join(FOLDER, `targets${++loads}`);
  writeFileSync(targets, lines.join("\n"));
  const { stdout } = await run("wrk", [
    ...["-t1", "-c64", `-d${seconds}s`, "--timeout", "30s", "-s", SCRIPT, url, "--"],
    ...[targets, body ? JSON.stringify(body) : "", String(randomInt(2 ** 47))],
  ]);
  const last = stdout.trim().split("\n").at(-1) ?? "";
  const { errors, ...outcome } = JSON.parse(last) as Outcome & { errors: number };
  if (errors > 0) throw new Error(`${errors} requests to ${path || "a player"} failed`);
  return outcome;
}

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;

export const rounded = (value: number, digits = 0): number => Number(value.toFixed(digits));

export const WARM_UP_SECONDS = 6;
const ROUND_SECONDS = 1;

export interface Round extends Outcome {
  /** The event loop's processor time for each request. */
  loopMicros: number;
  memoryMiB: number;
}

/** Measures each side in turn, since the machine's speed drifts. Returns each side's rounds. */
export async function alternate(
  sides: readonly { server: Server; players: readonly Player[] }[],
  request: Request,
  rounds: number,
): Promise<Round[][]> {
  for (const { server, players } of sides)
    await load(server.url, players, request, WARM_UP_SECONDS);
  const measured = sides.map((): Round[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [side, { server, players }] of sides.entries()) {
      const began = server.loopMs();
      const outcome = await load(server.url, players, request, ROUND_SECONDS);
      const loopMicros = (1000 * (server.loopMs() - began)) / outcome.requests;
      measured[side]?.push({ ...outcome, loopMicros, memoryMiB: server.residentMiB() });
    }
  }
  return measured;
}

/** The medians of each side, and the first one's rate over the second's, as a row of a table. */
export function compared(sides: Round[][]): object {
  const each = (figure: keyof Round): string =>
    sides.map((rounds) => rounded(median(rounds.map((round) => round[figure])))).join(" / ");
  const [own = [], other] = sides;
  const ratios = own.map(({ perSecond }, at) =>
    rounded(perSecond / (other?.[at]?.perSecond ?? NaN), 2),
  );
  return {
    "a second": each("perSecond"),
    ...(other && {
      ratio: median(ratios),
      range: `${Math.min(...ratios)} to ${Math.max(...ratios)}`,
    }),
    "p50 ms": each("p50"),
    "p99 ms": each("p99"),
    "loop µs": each("loopMicros"),
    MiB: each("memoryMiB"),
  };
}
