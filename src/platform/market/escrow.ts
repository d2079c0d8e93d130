// Every way in which a listing ends without a buyer.
import { command, MINT, Nothing, paging, playerKey, Refusal, topicChanged, z } from "guildhall/sdk";
import type { CommandContext, Content, QueryContext } from "guildhall/sdk";
import { ITEM } from "../../engine/index.ts";
import { leaveMessage } from "../inbox/index.ts";
import { LISTING_LIMIT } from "./limits.ts";
import { MARKET_TOPIC } from "./rules/topic.ts";
import { ALL_LISTINGS, ESCROW, listings, listingsBy, type Listing } from "./state.ts";

const SWEPT_AT_ONCE = 200;

declare module "guildhall/sdk" {
  interface Notices {
    listing_ended: { listing: string; item: string; count: number; sold: boolean };
  }
}

export const timerOf = (listing: string): string => `built_in_listing ${listing}`;

/** Whether the content still lets it be sold as it was listed. */
const isAllowed = ({ market, items }: Content, { item, currency }: Listing): boolean =>
  market?.currency === currency && items.get(item)?.tradable === true;

export const isOnSale = ({ content, now }: QueryContext, listing: Listing): boolean =>
  now < listing.until && isAllowed(content, listing);

export async function findListing(ctx: CommandContext, id: string): Promise<Listing> {
  const listing = await ctx.get(listings, id);
  if (listing) return listing;
  // An ended listing is not stored. Coming too late for one is a refusal, and no bad request.
  const couldHaveBeen = /^\d+$/.test(id) && Number(id) < ctx.id;
  throw new Refusal(couldHaveBeen ? "listing_gone" : "unknown_listing", { id });
}

export const ownListings = async (ctx: QueryContext): Promise<Listing[]> =>
  (await ctx.listPage(listings, listingsBy(ctx.player), { limit: LISTING_LIMIT })).data;

/** A listing's items as a bundle. */
export const lotOf = (
  { currencies }: Content,
  { item, count }: Listing,
): Record<string, number> => ({
  [currencies.has(item) ? ITEM + item : item]: count,
});

export function closeListing(ctx: CommandContext, listing: Listing, sold = false): void {
  const { id, seller, item, count } = listing;
  ctx.remove(listings, id);
  ctx.cancel(timerOf(id));
  ctx.notify(seller, "listing_ended", { listing: id, item, count, sold });
  topicChanged(ctx, MARKET_TOPIC);
}

/**
 * Ends a listing and returns its items. If the seller cannot hold them, as with a second copy, they
 * wait in the inbox instead, and this returns true.
 */
export async function returnListing(
  ctx: CommandContext,
  listing: Listing,
  why: "cancelled" | "expired" | "closed" | "removed",
): Promise<boolean> {
  const { id, seller, item, count } = listing;
  const move = { from: ESCROW, item, count, reason: `listing_return:${id}` };
  const lot = lotOf(ctx.content, listing);
  const params = { item, count, why };
  closeListing(ctx, listing);
  const refusal = await ctx.attempt((part) => part.moveItem({ ...move, to: playerKey(seller) }));
  if (refusal) {
    await ctx.moveItem({ ...move, to: MINT });
    const key = ctx.content.items.get(item)?.duplicate ? "market.duplicate" : "market.waiting";
    await leaveMessage(ctx, seller, { key, params, gives: lot, reason: move.reason });
  } else if (why !== "cancelled") {
    await leaveMessage(ctx, seller, { key: "market.returned", params, paid: lot });
  }
  return refusal !== undefined;
}

export const expireListing = command({
  name: "expire_listing",
  summary: "Returns the items of a listing whose time is up.",
  route: undefined,
  access: "system",
  input: z.strictObject({ listing: z.string() }),
  result: Nothing,
  async run(ctx, { listing }) {
    await returnListing(ctx, await findListing(ctx, listing), "expired");
    return {};
  },
});

export const sweepListings = command({
  name: "sweep_listings",
  summary: "Returns the next listings that the content no longer allows.",
  route: undefined,
  access: "system",
  input: z.strictObject({ after: z.string() }),
  result: Nothing,
  async run(ctx, { after }): Promise<Record<string, never>> {
    const ids = await ctx.scan(listings, { after, limit: SWEPT_AT_ONCE });
    for (const listing of await ctx.getMany(listings, ids)) {
      if (listing && !isAllowed(ctx.content, listing)) await returnListing(ctx, listing, "closed");
    }
    if (ids.length === SWEPT_AT_ONCE) scheduleSweep(ctx, ids.at(-1));
    return {};
  },
});

function scheduleSweep(ctx: CommandContext, after = ""): void {
  ctx.schedule("built_in_market_sweep", { at: ctx.now, command: sweepListings, input: { after } });
}

export async function sweepIfAnyListed(ctx: CommandContext): Promise<void> {
  if ((await ctx.list(ALL_LISTINGS, { limit: 1 })).length > 0) scheduleSweep(ctx);
}

export async function eraseListings(ctx: CommandContext): Promise<void> {
  for (const listing of await ownListings(ctx)) {
    const { item, count } = listing;
    closeListing(ctx, listing);
    await ctx.moveItem({ from: ESCROW, to: MINT, item, count, reason: "deletion" });
  }
}

/** The engine checks the escrow against its entries. This checks it against the open listings. */
export async function auditEscrow(ctx: QueryContext): Promise<string[]> {
  const problems: string[] = [];
  const totals = new Map([...ctx.content.items.keys()].map((item) => [item, 0]));
  const open = paging.everyRow((cursor) =>
    ctx.listPage(listings, ALL_LISTINGS, { limit: 1000, cursor }),
  );
  for await (const { id, seller, item, count } of open) {
    totals.set(item, (totals.get(item) ?? 0) + count);
    if (!(await ctx.exists(playerKey(seller)))) problems.push(`Listing ${id} has no seller.`);
  }
  for (const [item, listed] of totals) {
    const held = await ctx.balance(ITEM + item, ESCROW);
    if (held !== listed) problems.push(`The market holds ${held} ${item}, but lists ${listed}.`);
  }
  return problems;
}
