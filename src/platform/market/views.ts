import { FORMER_PLAYER, playerKey, schemas, toInstant, z, type QueryContext } from "guildhall/sdk";
import type { Listing, Trade } from "./state.ts";

const Player = z.object({ id: z.string(), name: z.string(), frozen: z.boolean().optional() });

const LotView = z.object({
  id: z.string(),
  seller: Player,
  item: z.string(),
  count: z.int(),
  currency: z.string(),
  price: z.int().describe("For the lot."),
  fee: z.int().describe("What the seller pays of the price."),
  at: schemas.Instant,
});

export const ListingView = LotView.extend({ until: schemas.Instant }).meta({ title: "Listing" });
export type ListingView = z.output<typeof ListingView>;

export const TradeView = LotView.extend({ buyer: Player, reversed: z.boolean() });

async function playersOf(
  ctx: QueryContext,
  ids: string[],
): Promise<(id: string) => z.output<typeof Player>> {
  const players = await ctx.subjects(ids.map(playerKey));
  return (id) => {
    const { name = FORMER_PLAYER[ctx.locale], frozen } = players[ids.indexOf(id)] ?? {};
    return { id, name, frozen };
  };
}

export async function viewListings(ctx: QueryContext, all: Listing[]): Promise<ListingView[]> {
  const playerOf = await playersOf(
    ctx,
    all.map(({ seller }) => seller),
  );
  return all.map((each) => ({
    ...each,
    seller: playerOf(each.seller),
    at: toInstant(each.at),
    until: toInstant(each.until),
  }));
}

export async function viewTrades(
  ctx: QueryContext,
  all: Trade[],
): Promise<z.output<typeof TradeView>[]> {
  const playerOf = await playersOf(
    ctx,
    all.flatMap(({ seller, buyer }) => [seller, buyer]),
  );
  return all.map((each) => ({
    ...each,
    seller: playerOf(each.seller),
    buyer: playerOf(each.buyer),
    at: toInstant(each.at),
  }));
}
