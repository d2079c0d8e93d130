import { defineFeature } from "guildhall/sdk";
import { adjustBalance } from "./balances.ts";
import { adjustBalances, bulkChunks, bulkJob, bulks, readBulkAdjustment } from "./bulk.ts";
import { searchLedger } from "./ledger.ts";
import { readStaffLog } from "./log.ts";
import { claimOwnership } from "./owner-link.ts";
import { arrivals, findPlayers, giveItem, noteArrival, renamePlayer, takeItem } from "./players.ts";
import { listReasons } from "./reasons.ts";
import { previewReversal, reversals, reverseEntry } from "./reversal.ts";
import { appoint, dismiss, keepLastOwner, listStaff, ownerLinks, readRole } from "./roles.ts";
import { strings } from "./strings.ts";
import { demo } from "./demo.ts";

export { BULK_LIMIT } from "./bulk.ts";
export { issueOwnerLink, readOwnership } from "./owner-link.ts";
export { adjustBalance, adjustBalances, bulkJob, reverseEntry, searchLedger };
export { appoint, dismiss, findPlayers, giveItem, listStaff, readStaffLog, takeItem };

export const staff = defineFeature({
  id: "staff",
  needs: ["wallet", "settings"],
  strings,
  documents: [ownerLinks, arrivals, bulks, bulkChunks, reversals],
  privacy: {
    impersonal: [ownerLinks, bulks, bulkChunks, reversals],
    handled: [arrivals],
    async erase(ctx) {
      await keepLastOwner(ctx);
      ctx.remove(arrivals, ctx.self);
    },
  },
  operations: [
    readRole,
    claimOwnership,
    listStaff,
    appoint,
    dismiss,
    findPlayers,
    renamePlayer,
    giveItem,
    takeItem,
    adjustBalance,
    adjustBalances,
    readBulkAdjustment,
    searchLedger,
    listReasons,
    previewReversal,
    reverseEntry,
    readStaffLog,
  ],
  jobs: [bulkJob],
  reactions: { joined: noteArrival },
  demo,
});
