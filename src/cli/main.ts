#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { ContentFileError } from "../content-file/index.ts";
import { ContentError } from "../engine/index.ts";
import { StoreUnusable } from "../store/index.ts";
import { addBackupCommands } from "./backups.ts";
import { addContentCommands } from "./content.ts";
import { bind } from "./discord.ts";
import { runDemo } from "./demo/index.ts";
import { addExportCommand } from "./export.ts";
import { addImportCommands } from "./import.ts";
import { addKeyCommands } from "./keys.ts";
import { VERSION } from "./package.ts";
import { addSettingCommands } from "./realm-settings.ts";
import { audit, reporting, type Flags } from "./reports.ts";
import { runServe, SERVER_SETTINGS } from "./serve.ts";
import { ALL_SETTINGS, readSettings, UsageError, withSettings } from "./settings.ts";
import { addSimulate } from "./simulate.ts";
import { addWebhookCommands } from "./webhooks.ts";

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

addContentCommands(program);
addSimulate(program);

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

addImportCommands(program);
addExportCommand(program);
addBackupCommands(program);
addSettingCommands(program);
addKeyCommands(program);
addWebhookCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (error instanceof ContentFileError) {
    // Each line starts with the file and the line's number, which editors turn into a link.
    console.error(error.message);
    process.exitCode = 2;
  } else if ([UsageError, StoreUnusable, ContentError].some((kind) => error instanceof kind)) {
    console.error(`guildhall: ${(error as Error).message}`);
    process.exitCode = 2;
  } else throw error;
}
