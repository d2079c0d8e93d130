import { BALANCE_LIMIT, command, find, MINT, paging, playerKey, query } from "guildhall/sdk";
import { Refusal, schemas, SECOND, topicChanged, z } from "guildhall/sdk";
import type { Content, Item, QueryContext } from "guildhall/sdk";
import { isEstablished, millisecondsOf } from "../../engine/index.ts";
import { leaveMessage } from "../inbox/index.ts";
import { countAsGiven, passOn } from "../wallet/index.ts";
import { closeListing, expireListing, findListing, isOnSale, ownListings } from "./escrow.ts";
import { lotOf, returnListing, timerOf } from "./escrow.ts";
import { LISTING_LIMIT, NEWCOMER_LISTINGS } from "./limits.ts";
import { feeOf } from "./rules/fee.ts";
import { MARKET_TOPIC } from "./rules/topic.ts";
import { ALL_LISTINGS, ESCROW, listings, listingsOf, NEWCOMERS_LISTINGS } from "./state.ts";
import { purchasesOf, trades } from "./state.ts";
import { ListingView, viewListings } from "./views.ts";
import { giftIn, statedWorth, worthOfLot } from "./worth.ts";

const Amount = z.int().positive().max(BALANCE_LIMIT);

export const tradableItems = ({ items }: Content): Item[] =>
  [...items.values()].filter(({ tradable }) => tradable);

function marketOf({ content: { market } }: QueryContext): NonNullable<Content["market"]> {
  if (!market) throw new Refusal("no_market");
  return market;
}

export const readMarket = query({
  name: "read_market",
  summary: "Reads the market's terms, and the items that can be traded.",
  route: "GET /v1/market",
  access: "member",
  result: z.object({
    currency: z.string(),
    feePercent: z.number(),
    lastsSeconds: z.int(),
    listingLimit: z.int().describe("The most open listings of one player."),
    items: z.array(
      z.object({
        id: z.string(),
        worth: z.number().nullable().describe("Of one, where the content puts a price on it."),
      }),
    ),
  }),
  run(ctx) {
    const market = marketOf(ctx);
    return {
      ...market,
      lastsSeconds: millisecondsOf(market.lasts) / SECOND,
      listingLimit: LISTING_LIMIT,
      items: tradableItems(ctx.content).map((item) => ({
        id: item.id,
        worth: statedWorth(ctx.content, item) ?? null,
      })),
    };
  },
});

export const browseListings = query({
  name: "browse_listings",
  summary:
    "Lists what is for sale: newest first, or of one item by the price of each, lowest first.",
  route: "GET /v1/listings",
  access: "member",
  input: paging.Request.extend({
    item: schemas.Reference.optional(),
    maxPrice: z.coerce
      .number<number>()
      .int()
      .positive()
      .optional()
      .describe("For the lot. A page may be short and still have a `next`."),
  }),
  result: paging.pageOf(ListingView),
  async run(ctx, { item, maxPrice = Infinity, ...page }) {
    if (item !== undefined) find(ctx.content.items, "item", item);
    const list = item === undefined ? ALL_LISTINGS : listingsOf(item);
    const { data, next } = await ctx.listPage(listings, list, page);
    const sellers = await ctx.subjects(data.map(({ seller }) => playerKey(seller)));
    const shown = data.filter(
      (each, at) => isOnSale(ctx, each) && each.price <= maxPrice && !sellers[at]?.frozen,
    );
    return { data: await viewListings(ctx, shown), next };
  },
});

export const readOwnListings = query({
  name: "read_own_listings",
  summary: "Lists a player's open listings, newest first.",
  route: "GET /v1/players/{id}/listings",
  access: "self",
  input: paging.Request,
  result: paging.pageOf(ListingView),
  run: async (ctx, page) => paging.paginate(await viewListings(ctx, await ownListings(ctx)), page),
});

async function checkNewcomersShare(ctx: QueryContext): Promise<void> {
  const page = { limit: NEWCOMER_LISTINGS };
  const { data } = await ctx.listPage(listings, NEWCOMERS_LISTINGS, page);
  const sellers = data.map(({ seller }) => seller);
  await ctx.checkFairShare(sellers, 2 * NEWCOMER_LISTINGS);
}

export const createListing = command({
  name: "create_listing",
  summary: "Puts tradable items up for sale. They wait in escrow.",
  route: "POST /v1/players/{id}/listings",
  access: "self",
  input: z.strictObject({
    item: schemas.Reference,
    count: Amount.default(1),
    price: Amount.describe("For the lot."),
  }),
  result: z.object({ listing: z.string(), fee: z.int() }),
  async run(ctx, { item, count, price }) {
    const { currency, feePercent, lasts } = marketOf(ctx);
    const definition = find(ctx.content.items, "item", item);
    if (!definition.tradable) throw new Refusal("not_tradable", { item });
    if ((await ownListings(ctx)).length >= LISTING_LIMIT) {
      throw new Refusal("too_many_listings", { limit: LISTING_LIMIT });
    }
    const byNewcomer = !(await isEstablished(ctx, ctx.player));
    if (byNewcomer) await checkNewcomersShare(ctx);

    const id = String(ctx.id);
    await ctx.moveItem({ from: ctx.self, to: ESCROW, item, count, reason: `listing:${id}` });
    // Counted now, so that no buyer is ever refused for the seller's cap. Past sales set no worth
    // here, or a few high ones would stop everyone else from listing at a fair price.
    const worth = worthOfLot(statedWorth(ctx.content, definition) ?? 0, count);
    await countAsGiven(ctx, ctx.self, currency, Math.max(0, worth - price), "listing");

    const [fee, until] = [feeOf(price, feePercent), ctx.now + millisecondsOf(lasts)];
    const lot = { id, seller: ctx.player, item, count, currency, price, fee };
    ctx.put(listings, id, { ...lot, at: ctx.now, until, byNewcomer });
    ctx.schedule(timerOf(id), { at: until, command: expireListing, input: { listing: id } });
    topicChanged(ctx, MARKET_TOPIC);
    return { listing: id, fee };
  },
});

export const cancelListing = command({
  name: "cancel_listing",
  summary: "Takes a player's own listing down, and returns its items.",
  route: "DELETE /v1/players/{id}/listings/{listing}",
  access: "self",
  input: z.strictObject({ listing: schemas.Reference }),
  result: z.object({
    inInbox: z.boolean().describe("The player cannot hold the items now, so they wait there."),
  }),
  async run(ctx, { listing: id }) {
    const listing = await findListing(ctx, id);
    if (listing.seller !== ctx.player) throw new Refusal("not_own_listing");
    return { inInbox: await returnListing(ctx, listing, "cancelled") };
  },
});

export const buyListing = command({
  name: "buy_listing",
  summary: "Buys a whole listing. The seller gets its price, and pays the fee to the mint.",
  route: "POST /v1/players/{id}/listings/{listing}/purchases",
  access: "self",
  input: z.strictObject({ listing: schemas.Reference }),
  result: z.object({ paid: schemas.Amounts, gained: schemas.Amounts }),
  async run(ctx, { listing: id }) {
    const listing = await findListing(ctx, id);
    if (!isOnSale(ctx, listing)) throw new Refusal("listing_gone", { id });
    const { seller, item, count, currency, price, fee } = listing;
    if (seller === ctx.player) throw new Refusal("own_listing");

    const [to, reason] = [playerKey(seller), `trade:${id}`];
    await ctx.moveItem({ from: ESCROW, to: ctx.self, item, count, reason });
    await passOn(ctx, { from: ctx.self, to, currency, amount: price, reason }, "trade");
    await ctx.transfer({ from: to, to: MINT, currency, amount: fee, reason: `trade_fee:${id}` });
    closeListing(ctx, listing, true);

    const definition = find(ctx.content.items, "item", item);
    const { slot, rarity } = definition;
    // A collection needs the event, but an item that two players pass back and forth must earn nothing.
    const earlier = await ctx.list(purchasesOf(ctx.player, item), { limit: 1 });
    if (earlier.length === 0) ctx.emit("item_gained", { item, slot, rarity });
    const gift = await giftIn(ctx, definition, listing);
    const lot = { id, seller, item, count, currency, price, fee };
    const sale = { buyer: ctx.player, at: ctx.now, commandId: ctx.id, reversed: false };
    ctx.put(trades, id, { ...lot, ...sale, ...(gift && { gift }) });
    await leaveMessage(ctx, seller, {
      key: "market.sold",
      params: { item, count, price, fee, currency },
      paid: { [currency]: price - fee },
    });
    return { paid: { [currency]: price }, gained: lotOf(ctx.content, listing) };
  },
});
