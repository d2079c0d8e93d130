import { command, MINT, Nothing, paging, playerKey, query, Refusal } from "guildhall/sdk";
import { find, schemas, z } from "guildhall/sdk";
import { countOf } from "../../engine/index.ts";
import { leaveMessage } from "../inbox/index.ts";
import { findListing, returnListing } from "./escrow.ts";
import { ALL_LISTINGS, ALL_TRADES, Gift, listings, listingsBy, trades, tradesBy } from "./state.ts";
import { ListingView, TradeView, viewListings, viewTrades } from "./views.ts";

const ByPlayer = paging.Request.extend({ player: schemas.PlayerId.optional() });

export const listListings = query({
  name: "list_listings",
  summary: "Lists the market's open listings, newest first, with those of frozen sellers.",
  route: "GET /v1/staff/listings",
  access: "staff",
  role: "moderator",
  input: ByPlayer,
  result: paging.pageOf(ListingView),
  async run(ctx, { player, ...page }) {
    const list = player === undefined ? ALL_LISTINGS : listingsBy(player);
    const { data, next } = await ctx.listPage(listings, list, page);
    return { data: await viewListings(ctx, data), next };
  },
});

export const listTrades = query({
  name: "list_trades",
  summary: "Lists the market's trades, newest first.",
  route: "GET /v1/staff/trades",
  access: "staff",
  role: "moderator",
  input: ByPlayer,
  result: paging.pageOf(TradeView),
  async run(ctx, { player, ...page }) {
    const list = player === undefined ? ALL_TRADES : tradesBy(player);
    const { data, next } = await ctx.listPage(trades, list, page);
    return { data: await viewTrades(ctx, data), next };
  },
});

export const reverseTrade = command({
  name: "reverse_trade",
  summary: "Moves a trade's items, price and fee back, once, and all or nothing.",
  route: "POST /v1/staff/trades/{trade}/reversal",
  access: "staff",
  scope: "grants",
  input: z.strictObject({ trade: schemas.Reference, reason: schemas.StaffReason }),
  result: TradeView.pick({ item: true, count: true, currency: true, price: true }),
  async run(ctx, { trade: id }) {
    const trade = await ctx.get(trades, id);
    if (!trade) throw new Refusal("unknown_trade", { id });
    if (trade.reversed) throw new Refusal("already_reversed", { of: "trade" });
    if (trade.commandId <= ((await ctx.archived())?.until ?? 0)) throw new Refusal("archived");
    const { item, count, currency, price, fee } = trade;
    const [seller, buyer] = [playerKey(trade.seller), playerKey(trade.buyer)];
    const [sold, bought] = await ctx.subjects([seller, buyer]);
    // Someone who was deleted may have come back under the same id, and starts with nothing.
    if (!sold || !bought || Math.max(sold.firstId ?? 0, bought.firstId ?? 0) > trade.commandId) {
      throw new Refusal("trade_stands", { why: "deleted", player: "", item });
    }
    const stands = (why: string, player: string): Refusal =>
      new Refusal("trade_stands", { why, player, item });
    const definition = find(ctx.content.items, "item", item);
    if (countOf(bought, definition) < count) throw stands("used", bought.name);
    if (!definition.consumable && countOf(sold, definition) > 0) throw stands("owned", sold.name);
    if ((await ctx.balance(currency, seller)) < price - fee) throw stands("spent", sold.name);

    const reason = `trade_reversal:${id}`;
    await ctx.moveItem({ from: buyer, to: seller, item, count, reason });
    await ctx.transfer({ from: MINT, to: seller, currency, amount: fee, reason });
    await ctx.transfer({ from: seller, to: buyer, currency, amount: price, reason });
    ctx.put(trades, id, { ...trade, reversed: true });
    const params = { item, count, currency, price };
    for (const player of [trade.seller, trade.buyer]) {
      await leaveMessage(ctx, player, { key: "market.reversed", params });
    }
    await ctx.noteInStaffLog(params, [seller, buyer]);
    return params;
  },
});

export const removeListing = command({
  name: "remove_listing",
  summary: "Takes a listing down, and returns its items to the seller.",
  route: "DELETE /v1/staff/listings/{listing}",
  access: "staff",
  role: "moderator",
  input: z.strictObject({ listing: schemas.Reference, reason: schemas.StaffReason }),
  result: Nothing,
  async run(ctx, { listing: id }) {
    const listing = await findListing(ctx, id);
    await returnListing(ctx, listing, "removed");
    await ctx.noteInStaffLog({ item: listing.item }, [playerKey(listing.seller)]);
    return {};
  },
});

export const readTradeGifts = query({
  name: "read_trade_gifts",
  summary: "Reads what each of some trades gave away, for the funnel report.",
  route: undefined,
  access: "system",
  input: z.strictObject({ ids: z.array(z.string()) }),
  result: z.record(z.string(), Gift),
  async run(ctx, { ids }) {
    const all = await ctx.getMany(trades, ids);
    return Object.fromEntries(all.flatMap((each) => (each?.gift ? [[each.id, each.gift]] : [])));
  },
});
