import { defineDocument, timesAt, z, type Listing as ListPlace } from "guildhall/sdk";

/** The account in which listed items wait. */
export const ESCROW = "escrow:built_in_market";

/** Newest first. */
export const ALL_LISTINGS = "built_in_market";
export const NEWCOMERS_LISTINGS = "built_in_market:newcomers";
export const listingsBy = (player: string): string => `built_in_market:seller:${player}`;
/** By the price of one, cheapest first. */
export const listingsOf = (item: string): string => `built_in_market:item:${item}`;

const Lot = z.object({
  id: z.string(),
  seller: z.string(),
  item: z.string(),
  count: z.int().positive(),
  currency: z.string(),
  price: z.int().positive(),
  /** Fixed when it is listed, so the seller gets what they were shown. */
  fee: z.int().nonnegative(),
  at: z.number(),
});

const Listing = Lot.extend({ until: z.number(), byNewcomer: z.boolean() });
export type Listing = z.output<typeof Listing>;

/** Only open ones are stored. */
export const listings = defineDocument({
  kind: "built_in_market_listing",
  version: 1,
  schema: Listing,
  listings({ id, seller, item, count, price, byNewcomer }) {
    const byAge = [ALL_LISTINGS, listingsBy(seller), ...(byNewcomer ? [NEWCOMERS_LISTINGS] : [])];
    return [
      [listingsOf(item), price / count],
      ...byAge.map((list): ListPlace => [list, -Number(id)]),
    ];
  },
  correctClock: timesAt({ spans: [["at", "until"]] }),
});

export const ALL_TRADES = "built_in_trades";
export const tradesBy = (player: string): string => `built_in_trades:player:${player}`;
export const tradesOf = (item: string): string => `built_in_trades:item:${item}`;
export const purchasesOf = (player: string, item: string): string =>
  `built_in_trades:bought:${item}/${player}`;

/** What one side of a trade gave beyond what it got, in the market's currency. */
export const Gift = z.object({
  source: z.string(),
  target: z.string(),
  currency: z.string(),
  amount: z.number(),
  /** What the giver had left of the money, or of the item by its worth. */
  kept: z.int(),
});
export type Gift = z.output<typeof Gift>;

const Trade = Lot.extend({
  buyer: z.string(),
  commandId: z.int(),
  gift: Gift.optional(),
  reversed: z.boolean(),
});
export type Trade = z.output<typeof Trade>;

/** A listing that was bought, under the same id. Its lists are newest first. */
export const trades = defineDocument({
  kind: "built_in_market_trade",
  version: 1,
  schema: Trade,
  listings({ seller, buyer, item, commandId, reversed }) {
    const lists = [ALL_TRADES, tradesBy(seller), tradesBy(buyer), purchasesOf(buyer, item)];
    return [...lists, ...(reversed ? [] : [tradesOf(item)])].map((list) => [list, -commandId]);
  },
  correctClock: timesAt({ instants: ["at"] }),
});
