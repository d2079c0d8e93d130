import { statSync } from "node:fs";
import { InvalidArgumentError, Option, type Command } from "commander";
import { z } from "zod";
import { ArchiveError, Duration, millisecondsOf } from "../../../engine/index.ts";
import type { Engine } from "../../../engine/index.ts";
import { reporting, toStandardOutput, type Flags, type Report } from "../reports.ts";
import { UsageError } from "../settings.ts";
import { archive, listFiles, verify } from "./reports.ts";
import { searchFiles, type Search } from "./search.ts";
import { progressPrinter } from "../progress.ts";
import type { ArchiveOptions } from "./run.ts";

type RunFlags = Flags & { to?: string; before?: number; olderThan?: number; dryRun?: boolean };

const REALM_FLAG = ["--realm <id>", "one realm instead of all"] as const;

const Moment = z.union([z.iso.date(), z.iso.datetime({ offset: true })]);

function readMoment(text: string): number {
  if (Moment.safeParse(text).success) return Date.parse(text);
  throw new InvalidArgumentError("Use a day such as 2030-03-01, or 2030-03-01T12:00:00Z.");
}

function readAge(text: string): number {
  if (Duration.safeParse(text).success) return millisecondsOf(text);
  throw new InvalidArgumentError("Use a length of time such as 365d or 12h.");
}

function readId(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Use a whole number.");
}

/** It is not created, since a mistyped or unmounted path would take the only copy of the rows. */
function existing(folder: string): string {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return folder;
  throw new UsageError(`There is no folder ${folder}.`);
}

function progressLine(): ArchiveOptions["onStep"] {
  const print = progressPrinter();
  return (_realm, { name, after, until }, deleted) => {
    const percent = Math.floor((100 * (deleted - after)) / (until - after));
    print(() => `${name} is written, and ${percent}% of its rows are deleted`);
  };
}

function run(engine: Engine, flags: RunFlags, word: string): Promise<Report> {
  // Being the default, it is also where a mistyped command ends up.
  if (word !== "") throw new UsageError(`"${word}" is not one of run, list, verify and search.`);
  const { realm, to, olderThan, dryRun } = flags;
  const before = olderThan === undefined ? flags.before : engine.now() - olderThan;
  if (before === undefined) {
    throw new UsageError("Say what is old, as in --older-than 365d or --before 2030-01-01.");
  }
  if (before > engine.now()) throw new UsageError("--before is in the future.");
  if (to === undefined && !dryRun) {
    throw new UsageError("Name a folder for the files with --to, or try it with --dry-run.");
  }
  const folder = to === undefined ? undefined : existing(to);
  const onStep = progressLine();
  return archive(engine, realm, dryRun ? { before } : { before, folder, onStep });
}

export function addArchiveCommands(program: Command): void {
  const commands = program
    .command("archive")
    .description("move old ledger entries and events to files");
  reporting(
    commands
      .command("run", { isDefault: true })
      .description("write old rows to a file for each realm, and then delete them")
      .option("--to <folder>", "where the files go")
      .option("--before <day>", "take what is older than this day or time, in UTC", readMoment)
      .addOption(
        new Option("--older-than <age>", "or take what is older than this, such as 365d")
          .argParser(readAge)
          .conflicts("before"),
      )
      .option("--dry-run", "only say how much would go")
      .option(...REALM_FLAG)
      .allowExcessArguments(),
    run,
  );
  reporting(
    commands
      .command("list")
      .description("list the files that are on record")
      .option(...REALM_FLAG),
    (engine, { realm }) => listFiles(engine, realm),
  );
  reporting(
    commands
      .command("verify <folder>")
      .description("check the files, and what is carried forward against them; exit 1 on a problem")
      .option(...REALM_FLAG),
    (engine, { realm }, folder) => verify(engine, realm, existing(folder)),
  );
  commands
    .command("search <files...>")
    .description("print the archived rows that fit, as JSON lines; it needs no database")
    .option("--player <id>", "one player's")
    .option("--kind <name>", "an entry's reason or its first part, or an event's type")
    .option("--id <number>", "one entry or event", readId)
    .option("--from <day>", "from this day or time on, in UTC", readMoment)
    .option("--before <day>", "before this day or time", readMoment)
    .action(async (paths: string[], search: Search) => {
      const found = await searchFiles(paths, search, toStandardOutput()).catch((error: unknown) => {
        throw error instanceof ArchiveError ? new UsageError(`${error.message}.`) : error;
      });
      if (found > 0) return;
      // Other commands take a player's name too, but the files hold only ids.
      const hint = search.player === undefined ? "" : " --player takes an id, not a name.";
      console.error(`No archived row fits.${hint}`);
    });
}
