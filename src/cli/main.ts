#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { ContentError, DEFAULT_REALM, type Engine } from "../engine/index.ts";
import { openEngine } from "../guildhall.ts";
import { StoreUnusable } from "../store/index.ts";
import { bind } from "./discord.ts";
import { runDemo } from "./demo/index.ts";
import { VERSION } from "./package.ts";
import { audit, keysCreate, keysList, keysRevoke, type Report } from "./reports.ts";
import { runServe, SERVER_SETTINGS } from "./serve.ts";
import { ALL_SETTINGS, readSettings, UsageError, withSettings } from "./settings.ts";

type Flags = { json?: boolean; realm?: string };

const STORE_SETTINGS = ["data", "databaseUrl"] as const;

/** Makes a command that opens the database, beside any running server, and prints one report. */
function reporting(
  command: Command,
  make: (engine: Engine, flags: Flags, argument: string) => Promise<Report>,
): void {
  withSettings(command, STORE_SETTINGS)
    .option("--json", "print the report as JSON")
    .action(async () => {
      const flags = command.opts<Flags>();
      const engine = await openEngine({ ...readSettings(STORE_SETTINGS, flags), mustExist: true });
      try {
        const { json, text, failed } = await make(engine, flags, command.args[0] ?? "");
        console.log(flags.json ? JSON.stringify(json) : text);
        if (failed) process.exitCode = 1;
      } finally {
        await engine.close();
      }
    });
}

const program = new Command("guildhall")
  .description("A self-hosted economy and progression server for games and communities.")
  .version(VERSION)
  .exitOverride();

withSettings(program.command("serve"), ALL_SETTINGS)
  .description("run the API, the web app and, given a token, the Discord bot")
  .action((flags: Flags) => runServe(readSettings(ALL_SETTINGS, flags)));

withSettings(program.command("demo"), SERVER_SETTINGS)
  .description("serve a throwaway realm that simulated players have filled")
  .action((flags: Flags) => runDemo(readSettings(SERVER_SETTINGS, flags)));

reporting(
  program
    .command("audit")
    .description("check the ledger and progression; exit 1 on a problem")
    .option("--realm <id>", "check one realm instead of all"),
  (engine, { realm }) => audit(engine, realm),
);

reporting(
  program
    .command("bind [server]")
    .description("make a Discord server play in a realm; with no server's id, list them")
    .option("--realm <id>", "the realm, which is created if it is new"),
  (engine, { realm }, server) => bind(engine, server, realm),
);

const keys = program.command("keys").description("manage API keys");
reporting(
  keys
    .command("create <name>")
    .description("make a key, and show it once")
    .option("--realm <id>", "the realm that it reaches"),
  (engine, { realm = DEFAULT_REALM }, name) => keysCreate(engine, name, realm),
);
reporting(keys.command("list").description("list the stored keys"), keysList);
reporting(keys.command("revoke <id>").description("end a key at once"), (engine, _flags, id) =>
  keysRevoke(engine, id),
);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if ([UsageError, StoreUnusable, ContentError].some((kind) => error instanceof kind)) {
    console.error(`guildhall: ${(error as Error).message}`);
    process.exitCode = 2;
  } else throw error;
}
