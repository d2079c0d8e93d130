import { defineDocument, z } from "guildhall/sdk";

/** Under a player's id: how often they took each offer that has a limit. */
export const takenOffers = defineDocument({
  kind: "built_in_offers_taken",
  version: 1,
  // By offer, then by the id of a period or `ever`.
  schema: z.record(z.string(), z.record(z.string(), z.int())),
});

/** Under an offer's id. The content's `stock` is not copied here, so a change to it counts at once. */
export const offerStocks = defineDocument({
  kind: "built_in_offer_stock",
  version: 1,
  schema: z.object({
    sold: z.int(),
    added: z.int(),
    /** The server's manager who set the offer, and is told of each prize that is bought. */
    keeper: z.string().optional(),
  }),
});

export const UNTOUCHED = { sold: 0, added: 0 };
