// An offer's stock and limit. A prize or a role is counted when it is paid for, and may be refunded.
import { playerKey, z, type CommandContext } from "guildhall/sdk";
import type { Offer } from "../../engine/index.ts";
import { offerStocks, takenOffers, UNTOUCHED } from "./state.ts";
import { spansOf, type Buyer } from "./terms/availability.ts";

/** What one purchase was counted towards. */
export const Receipt = z.object({
  offer: z.string(),
  count: z.int(),
  fromStock: z.boolean(),
  /** The periods of the buyer's limit. Empty if the offer had none. */
  spans: z.array(z.string()),
});
export type Receipt = z.output<typeof Receipt>;

async function changeSold(ctx: CommandContext, offer: string, by: number): Promise<void> {
  const stock = (await ctx.get(offerStocks, offer)) ?? UNTOUCHED;
  ctx.put(offerStocks, offer, { ...stock, sold: Math.max(0, stock.sold + by) });
}

export async function countSale(
  ctx: CommandContext,
  buyer: Buyer,
  offer: Offer,
  count: number,
): Promise<Receipt> {
  const { id, stock, limit } = offer;
  const spans = limit ? spansOf(buyer, offer) : [];
  if (stock) await changeSold(ctx, id, count);
  if (limit) {
    const counts = spans.map((span) => [span, (buyer.taken[id]?.[span] ?? 0) + count] as const);
    ctx.put(takenOffers, ctx.player, { ...buyer.taken, [id]: Object.fromEntries(counts) });
  }
  return { offer: id, count, fromStock: stock !== undefined, spans };
}

/** Puts a refunded purchase back in stock, and takes it off the buyer's limit. */
export async function undoSale(
  ctx: CommandContext,
  player: string,
  { offer, count, fromStock, spans }: Receipt,
): Promise<void> {
  if (fromStock) await changeSold(ctx, offer, -count);
  const taken = spans.length > 0 ? await ctx.get(takenOffers, player) : undefined;
  if (!taken?.[offer]) return;
  const counts = Object.entries(taken[offer]).map(
    ([span, times]) => [span, spans.includes(span) ? Math.max(0, times - count) : times] as const,
  );
  ctx.put(takenOffers, player, { ...taken, [offer]: Object.fromEntries(counts) });
}

/** For a purchase that can no longer be refunded, so that no payout follows one that was. */
export function completeSale(ctx: CommandContext, player: string, { offer, count }: Receipt): void {
  for (let left = count; left > 0; left--) ctx.emit("offer_taken", { offer }, playerKey(player));
}
