import { defineFeature } from "guildhall/sdk";
import { balanceCommands } from "./balances.ts";
import { ledgerCommands } from "./ledger.ts";
import { playerCommands } from "./players.ts";
import { reportCommands } from "./reports.ts";
import { settingCommand } from "./settings.ts";
import { strings } from "./strings.ts";

/** `.admin`: the console's operations as chat commands. A game adds its own, as the vault does. */
export const admin = defineFeature({
  id: "admin",
  needs: ["staff", "safety", "settings", "economy", "achievements", "wallet", "leaderboards"],
  strings,
  chat: [
    ...balanceCommands,
    ...playerCommands,
    ...ledgerCommands,
    ...reportCommands,
    settingCommand,
  ],
});
