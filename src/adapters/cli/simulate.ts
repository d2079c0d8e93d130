import { accessSync, constants, existsSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Command } from "commander";
import { knownFeatures } from "../../guildhall.ts";
import type { Outcome, Run, Scale } from "../../simulator/index.ts";
import { contentOptionsOf, findFile } from "./content-options.ts";
import { readSettings, UsageError, withSettings } from "./settings.ts";

type Flags = Record<keyof Scale | "out", string> & { compare?: string; json?: boolean };

function wholeNumber(flag: string, text: string, least: number, most: number): number {
  const value = /^\d+([,_]\d{3})*$/.test(text) ? Number(text.replace(/[,_]/g, "")) : NaN;
  if (value >= least && value <= most) return value;
  const range = `from ${least} to ${most.toLocaleString("en")}`;
  throw new UsageError(`--${flag} takes a whole number ${range}.`);
}

/** Found before the run, so that nobody waits for a report that cannot be saved. */
function checkOut(out: string): void {
  if (!/\.html?$/i.test(out)) throw new UsageError("--out takes a file name that ends in .html.");
  try {
    if (existsSync(out) && !statSync(out).isFile()) throw new Error("it is not a file");
    if (!statSync(dirname(out)).isDirectory()) throw new Error("its folder is a file");
    accessSync(existsSync(out) ? out : dirname(out), constants.W_OK);
  } catch (error) {
    throw new UsageError(`Cannot write ${out}: ${(error as Error).message}.`);
  }
}

async function prepare(file: string | undefined, scale: Scale): Promise<Run> {
  const { content, features } = await contentOptionsOf(file);
  return {
    ...scale,
    features: knownFeatures(features),
    content,
    label: file ?? "built-in content",
  };
}

/** A terminal gets one line that is redrawn, and a log a line for each tenth. */
function showProgress({ label, days }: Run, day: number): void {
  const line = `Simulating ${label}: day ${day} of ${days}`;
  if (process.stderr.isTTY) process.stderr.write(`\r${line}${day === days ? "\n" : ""}`);
  else if (day % Math.ceil(days / 10) === 0 || day === days) console.error(line);
}

/** Only what a seed repeats goes to standard output. */
async function runSimulate(file: string | undefined, flags: Flags): Promise<void> {
  const scale = {
    players: wholeNumber("players", flags.players, 1, 100_000),
    days: wholeNumber("days", flags.days, 1, 730),
    seed: wholeNumber("seed", flags.seed, 0, 2 ** 32 - 1),
  };
  checkOut(flags.out);
  const first = await prepare(findFile(file ?? readSettings(["content"], flags).content), scale);
  const second = flags.compare === undefined ? undefined : await prepare(flags.compare, scale);

  const { renderReport, simulate, summarise } = await import("../../simulator/index.ts");
  const play = (run: Run): Promise<Outcome> =>
    simulate({ ...run, onDay: (day) => showProgress(run, day) });
  const runs: [Outcome, ...Outcome[]] = [await play(first)];
  if (second) runs.push(await play(second));
  console.log(flags.json ? JSON.stringify({ runs }) : summarise(runs));
  writeFileSync(flags.out, renderReport(runs));

  const { user, system } = process.cpuUsage();
  const took = `${process.uptime().toFixed(1)} s (${((user + system) / 1e6).toFixed(1)} s of CPU)`;
  console.error(`\nIt took ${took}. The report is ${resolve(flags.out)}`);
}

export function addSimulate(program: Command): void {
  withSettings(program.command("simulate [file]"), ["content"])
    .description("play a population through the content's rules, and chart its economy")
    .option("--players <count>", "how many play", "1000")
    .option("--days <count>", "for how long", "30")
    .option("--seed <number>", "the same seed gives the same run", "1")
    .option("--compare <file>", "run another content file too, and show both side by side")
    .option("--out <file>", "where the HTML report goes", "guildhall-simulation.html")
    .option("--json", "print all the metrics as JSON")
    .action(runSimulate);
}
