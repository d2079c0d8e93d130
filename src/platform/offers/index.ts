import { defineFeature } from "guildhall/sdk";
import { branchOf, isSame } from "../../engine/index.ts";
import { offerScreens, shelf, shopSections } from "./chat.ts";
import { demo } from "./demo.ts";
import { readOffers, readShops, takeOffer } from "./operations.ts";
import { prizeMessengers } from "./prizes/messages.ts";
import { decidePrize, listPrizes, readPerks } from "./prizes/operations.ts";
import { auditPrizes, prizePrivacy } from "./prizes/queue.ts";
import { PRIZE_ESCROW, prizes } from "./prizes/state.ts";
import { simulate } from "./simulate.ts";
import { readOfferStock, restockOffer } from "./staff.ts";
import { offerStocks, takenOffers } from "./state.ts";
import { strings } from "./strings.ts";

export { titleOf } from "../shop/index.ts";
export * as staffParam from "./params.ts";
export { keeperOf, queuePrize, settlePrize, tellStaff } from "./prizes/queue.ts";
export { roleSalesIn, type BoughtRole, type RoleSales } from "./roles.ts";
export { paramsOf, sayCondition, sayPerk } from "./rules/wording.ts";
export { completeSale, Receipt, undoSale } from "./sales.ts";
export { REQUIREMENT } from "./strings.ts";
export { usualCurrency, wageredIn } from "./wagered.ts";
export { take } from "./taking.ts";
export { costOf } from "./terms/cost.ts";
export { checkRequirements, judgeRequirements, RequirementView } from "./terms/requirements.ts";
export { decidePrize, listPrizes, offerStocks, prizes, readOfferStock, restockOffer, takeOffer };

export const OFFER_TAKEN = "offer_taken";
const FIELDS = { offer: "string" } as const;

const feature = defineFeature({
  id: "offers",
  needs: ["shop", "loot", "inbox"],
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
  documents: [takenOffers, offerStocks, prizes],
  privacy: { ...prizePrivacy, kept: [takenOffers], impersonal: [offerStocks] },
  operations: [
    readOffers,
    readShops,
    takeOffer,
    readOfferStock,
    restockOffer,
    listPrizes,
    decidePrize,
    readPerks,
  ],
  escrows: [PRIZE_ESCROW],
  audit: auditPrizes,
  messengers: prizeMessengers,
  chat: offerScreens,
  shelf,
  simulate,
  demo,
});

export const offers = { ...feature, shopSections };
