import { Command } from "commander";
import { addAdminCommands } from "./admin.ts";
import { addArchiveCommands } from "./archive/index.ts";
import { addAuditCommand } from "./audit.ts";
import { addBackupCommands } from "./backups.ts";
import { addContentCommands } from "./content.ts";
import { runDemo } from "./demo/index.ts";
import { addDistributeCommand } from "./distribute.ts";
import { addDoctorCommand } from "./doctor/index.ts";
import { addExportCommand } from "./export.ts";
import { addImportCommands } from "./import.ts";
import { addKeyCommands } from "./keys.ts";
import { VERSION } from "./package.ts";
import { addSettingCommands } from "./realm-settings.ts";
import { addRealmCommands } from "./realms.ts";
import type { Flags } from "./reports.ts";
import { runServe, SERVER_SETTINGS } from "./serve.ts";
import { ALL_SETTINGS, readSettings, withSettings } from "./settings.ts";
import { addSimulate } from "./simulate.ts";
import { addStaffCommands } from "./staff.ts";
import { addWebhookCommands } from "./webhooks.ts";

/** Every command of `guildhall`. */
export const program = new Command("guildhall")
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

addDoctorCommand(program);
addAuditCommand(program);
addRealmCommands(program);
addImportCommands(program);
addExportCommand(program);
addBackupCommands(program);
addArchiveCommands(program);
addDistributeCommand(program);
addSettingCommands(program);
addStaffCommands(program);
addAdminCommands(program);
addKeyCommands(program);
addWebhookCommands(program);
