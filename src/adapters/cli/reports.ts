import { once } from "node:events";
import type { Command } from "commander";
import { DEFAULT_REALM, Refusal } from "../../engine/index.ts";
import type { Call, Caller, Engine, InputOf, Operation, ReplyOf } from "../../engine/index.ts";
import { openEngine } from "../../guildhall.ts";
import { translatorOf } from "../../i18n/index.ts";
import { pluginsOf } from "./content-options.ts";
import { describeMissing } from "./plans.ts";
import { readSettings, UsageError, withSettings } from "./settings.ts";

/** What a command found or did, for a program and for a person. */
export interface Report {
  json: unknown;
  text: string;
  failed?: boolean;
}

export type Flags = { json?: boolean; realm?: string; trust?: boolean };

export const STORE_SETTINGS = ["data", "databaseUrl"] as const;
/** The content file is read for its plugins. */
export const ENGINE_SETTINGS = [...STORE_SETTINGS, "content"] as const;
export const JSON_FLAG = ["--json", "print the report as JSON"] as const;
export const REALM_FLAG = ["--realm <id>", "the realm, if not default"] as const;
export const REASON_FLAG = ["--reason <text>", "why, for the staff log"] as const;

/** Who the staff log says has acted. */
export const COMMAND_LINE: Caller = { kind: "system", id: "cli" };

export function print({ json, text, failed }: Report, flags: Flags): void {
  console.log(flags.json ? JSON.stringify(json) : text);
  if (failed) process.exitCode = 1;
}

/** A way to write a long listing. The process ends when its reader is gone, having no more to do. */
export function toStandardOutput(): (text: string) => Promise<void> {
  process.stdout.on("error", () => process.exit(0));
  return async (text) => {
    if (!process.stdout.write(text)) await once(process.stdout, "drain");
  };
}

export async function withEngine<T>(
  options: Parameters<typeof openEngine>[0],
  work: (engine: Engine) => Promise<T>,
): Promise<T> {
  const engine = await openEngine(options);
  try {
    return await work(engine);
  } finally {
    await engine.close();
  }
}

/** Opens a database that exists, beside any running server, and leaves its content as it is. */
export async function withStoredEngine<T>(
  flags: Partial<Record<string, unknown>>,
  work: (engine: Engine) => Promise<T>,
): Promise<T> {
  const { content, ...store } = readSettings(ENGINE_SETTINGS, flags);
  const features = await pluginsOf(content);
  return withEngine({ ...store, features, mustExist: true, keepContent: true }, work);
}

/** Makes a command that opens the database and prints one report. */
export function reporting(
  command: Command,
  make: (engine: Engine, flags: Flags, argument: string) => Promise<Report>,
): void {
  withSettings(command, ENGINE_SETTINGS)
    .option(...JSON_FLAG)
    .action(async () => {
      const flags = command.opts<Flags>();
      await withStoredEngine(flags, async (engine) =>
        print(await make(engine, flags, command.args[0] ?? ""), flags),
      );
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
  const call: Call = { realm, player, caller: COMMAND_LINE, locale: "en" };
  try {
    return await engine.call(operation, input, call);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const content = await engine.content(realm);
    const reason = translatorOf({ engine, content, locale: "en" }).refusal(error);
    const mayBeCause = content.missing.length > 0 && error.code !== "unknown_plugin";
    throw new UsageError(mayBeCause ? `${reason} ${describeMissing(content.missing)}` : reason);
  }
}
