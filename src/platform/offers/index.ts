import { defineFeature } from "guildhall/sdk";
import { branchOf } from "../../engine/index.ts";
import { offerScreens, shelf } from "./chat.ts";
import { demo } from "./demo.ts";
import { readOffers, readShops, takeOffer } from "./operations.ts";
import { simulate } from "./simulate.ts";
import { readOfferStock, restockOffer } from "./staff.ts";
import { offerStocks, takenOffers } from "./state.ts";
import { strings } from "./strings.ts";

export const OFFER_TAKEN = "offer_taken";

export const offers = defineFeature({
  id: "offers",
  needs: ["shop", "loot"],
  isUsed: (content) => content.offers.size > 0,
  // A file with no offers may have an event of its own by this id.
  deriveContent: ({ merged }) =>
    OFFER_TAKEN in branchOf(merged, "events")
      ? {}
      : { events: { [OFFER_TAKEN]: { offer: "string" } } },
  check: ({ offers, reportable }) =>
    offers.size > 0 && reportable.has(OFFER_TAKEN)
      ? [
          {
            path: ["events", OFFER_TAKEN],
            message: "offers send this event; give yours another id",
          },
        ]
      : [],
  strings,
  documents: [takenOffers, offerStocks],
  privacy: { kept: [takenOffers], impersonal: [offerStocks] },
  operations: [readOffers, readShops, takeOffer, readOfferStock, restockOffer],
  chat: offerScreens,
  shelf,
  simulate,
  demo,
});
