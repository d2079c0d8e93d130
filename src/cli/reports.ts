import type { Command } from "commander";
import type { Engine } from "../engine/index.ts";
import { openEngine } from "../guildhall.ts";
import { readSettings, UsageError, withSettings } from "./settings.ts";

/** What a command found or did, for a program and for a person. */
export interface Report {
  json: unknown;
  text: string;
  failed?: boolean;
}

export type Flags = { json?: boolean; realm?: string; trust?: boolean };

export const STORE_SETTINGS = ["data", "databaseUrl"] as const;
export const JSON_FLAG = ["--json", "print the report as JSON"] as const;

export function print({ json, text, failed }: Report, flags: Flags): void {
  console.log(flags.json ? JSON.stringify(json) : text);
  if (failed) process.exitCode = 1;
}

/** Makes a command that opens the database, beside any running server, and prints one report. */
export function reporting(
  command: Command,
  make: (engine: Engine, flags: Flags, argument: string) => Promise<Report>,
): void {
  withSettings(command, STORE_SETTINGS)
    .option(...JSON_FLAG)
    .action(async () => {
      const flags = command.opts<Flags>();
      const store = readSettings(STORE_SETTINGS, flags);
      const engine = await openEngine({ ...store, mustExist: true, keepContent: true });
      try {
        print(await make(engine, flags, command.args[0] ?? ""), flags);
      } finally {
        await engine.close();
      }
    });
}

export async function knownRealms(engine: Engine, only: string | undefined): Promise<string[]> {
  const realms = await engine.store.realms();
  if (only === undefined) return realms;
  if (realms.includes(only)) return [only];
  throw new UsageError(
    `There is no realm "${only}". The realms are: ${realms.join(", ") || "none"}.`,
  );
}
