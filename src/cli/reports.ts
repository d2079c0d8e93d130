import type { Command } from "commander";
import { DEFAULT_REALM, Refusal } from "../engine/index.ts";
import type { Call, Engine, InputOf, Operation, ReplyOf } from "../engine/index.ts";
import { openEngine } from "../guildhall.ts";
import { translatorOf } from "../i18n/index.ts";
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

/** Calls an operation as the command line. A refusal becomes a message for the person there. */
export async function ask<Op extends Operation>(
  engine: Engine,
  { realm = DEFAULT_REALM }: Flags,
  operation: Op,
  input: InputOf<Op>,
  player?: string,
): Promise<ReplyOf<Op>> {
  await knownRealms(engine, realm);
  const call: Call = { realm, player, caller: { kind: "system", id: "cli" }, locale: "en" };
  try {
    return await engine.call(operation, input, call);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const content = await engine.content(realm);
    throw new UsageError(translatorOf({ engine, content, locale: "en" }).refusal(error));
  }
}
