import { defineFeature } from "guildhall/sdk";
import { marketCommands } from "./chat.ts";
import { demo } from "./demo.ts";
import { auditEscrow, eraseListings, expireListing, ownListings } from "./escrow.ts";
import { sweepIfAnyListed, sweepListings } from "./escrow.ts";
import { browseListings, buyListing, cancelListing, createListing } from "./operations.ts";
import { readMarket, readOwnListings } from "./operations.ts";
import { simulate } from "./simulate.ts";
import { listListings, listTrades, readTradeGifts, removeListing, reverseTrade } from "./staff.ts";
import { ESCROW, listings, trades } from "./state.ts";
import { strings } from "./strings.ts";

export type { Gift } from "./state.ts";
export { readTradeGifts };

export const market = defineFeature({
  id: "market",
  needs: ["wallet", "shop", "inbox"],
  isUsed: (content) => content.market !== undefined,
  strings,
  documents: [listings, trades],
  escrows: [ESCROW],
  privacy: {
    handled: [listings],
    // As the ledger does, a trade holds ids and amounts alone.
    impersonal: [trades],
    collect: async (ctx) => ({ listings: await ownListings(ctx) }),
    erase: eraseListings,
  },
  operations: [
    readMarket,
    browseListings,
    readOwnListings,
    createListing,
    cancelListing,
    buyListing,
    expireListing,
    sweepListings,
    listListings,
    listTrades,
    reverseTrade,
    removeListing,
    readTradeGifts,
  ],
  chat: marketCommands,
  open: sweepIfAnyListed,
  audit: auditEscrow,
  simulate,
  demo,
});
