import { defineFeature, settingsOf } from "guildhall/sdk";
import { announcers, giveawayCommands, winnerMessenger } from "./chat.ts";
import { demo } from "./demo.ts";
import { drawGiveaway, dropEntries } from "./drawing.ts";
import { enterGiveaway, leaveGiveaway, privacy, readGiveaway, readGiveaways } from "./entering.ts";
import { giveawayMenu } from "./settings.ts";
import { staffCommands } from "./staff/chat.ts";
import { cancelGiveaway, endGiveaway, listGiveaways, redrawGiveaway } from "./staff/operations.ts";
import { startGiveaway, storeGiveaway } from "./staff/operations.ts";
import { entries, giveaways as documents } from "./state.ts";
import { strings } from "./strings.ts";

export const giveaways = defineFeature({
  id: "giveaways",
  needs: ["offers", "inbox"],
  settings: giveawayMenu,
  isUsed: (content) => settingsOf(content, giveawayMenu).shown,
  strings,
  documents: [documents, entries],
  privacy,
  operations: [
    readGiveaways,
    readGiveaway,
    enterGiveaway,
    leaveGiveaway,
    drawGiveaway,
    dropEntries,
  ],
  chat: giveawayCommands,
  announcers,
  messengers: [winnerMessenger],
  demo,
});

/** A feature of its own, so that staff can start a giveaway while members see nothing of them. */
export const giveawayTools = defineFeature({
  id: "giveaway_tools",
  needs: ["giveaways"],
  innerCommands: [storeGiveaway],
  operations: [startGiveaway, listGiveaways, endGiveaway, cancelGiveaway, redrawGiveaway],
  chat: staffCommands,
});
