import { defineFeature } from "guildhall/sdk";
import { branchOf, isSame } from "../../engine/index.ts";
import { offerScreens, shelf } from "./chat.ts";
import { demo } from "./demo.ts";
import { readOffers, readShops, takeOffer } from "./operations.ts";
import { simulate } from "./simulate.ts";
import { readOfferStock, restockOffer } from "./staff.ts";
import { offerStocks, takenOffers } from "./state.ts";
import { strings } from "./strings.ts";

export const OFFER_TAKEN = "offer_taken";
const FIELDS = { offer: "string" } as const;

export const offers = defineFeature({
  id: "offers",
  needs: ["shop", "loot"],
  isUsed: (content) => content.offers.size > 0,
  // A file with no offers may have an event of its own by this id.
  deriveContent: ({ merged }) =>
    OFFER_TAKEN in branchOf(merged, "events") ? {} : { events: { [OFFER_TAKEN]: FIELDS } },
  check({ offers, reportable, events }) {
    const isTaken = reportable.has(OFFER_TAKEN) || !isSame(events.get(OFFER_TAKEN), FIELDS);
    const message = "offers send this event; give yours another id";
    return offers.size > 0 && isTaken ? [{ path: ["events", OFFER_TAKEN], message }] : [];
  },
  strings,
  documents: [takenOffers, offerStocks],
  privacy: { kept: [takenOffers], impersonal: [offerStocks] },
  operations: [readOffers, readShops, takeOffer, readOfferStock, restockOffer],
  chat: offerScreens,
  shelf,
  simulate,
  demo,
});
