import { Refusal, schemas, unwrap, z, type CommandContext, type QueryContext } from "guildhall/sdk";
import { purchaseIn, type Offer } from "../../engine/index.ts";
import { buyPrize } from "./prizes/queue.ts";
import { roleSalesIn } from "./roles.ts";
import { completeSale, countSale } from "./sales.ts";
import { offerStocks, takenOffers, UNTOUCHED } from "./state.ts";
import { checkOffer, type Buyer } from "./terms/availability.ts";
import { costOf, quoteOf } from "./terms/cost.ts";
import { readPlayerState } from "./terms/requirements.ts";

/** All that is needed to judge some offers for the player. */
export async function readBuyer(ctx: QueryContext, offers: readonly Offer[]): Promise<Buyer> {
  const sales = offers.some(({ role }) => role) ? roleSalesIn(ctx.content) : undefined;
  const bought = await sales?.bought(ctx);
  return {
    ...(await readPlayerState(
      ctx,
      offers.flatMap(({ requires }) => requires),
    )),
    content: ctx.content,
    taken: (await ctx.get(takenOffers, ctx.player)) ?? {},
    roles: sales && bought && { bought, approved: await sales.approved(ctx) },
  };
}

export const Taken = z.object({
  paid: schemas.Amounts,
  gained: schemas.Amounts,
  awaits: z
    .enum(["prize", "role"])
    .optional()
    .describe("What is still to come. Until it does, the cost is held and may be refunded."),
});

export async function take(
  ctx: CommandContext,
  offer: Offer,
  { count = 1, quote }: { count?: number; quote?: string } = {},
): Promise<z.output<typeof Taken>> {
  const { id, role } = offer;
  const buyer = await readBuyer(ctx, [offer]);
  const stock = (offer.stock && (await ctx.get(offerStocks, id))) || UNTOUCHED;
  unwrap(checkOffer(buyer, offer, stock, count));
  const { cost } = costOf(ctx.content, offer, ctx.now);
  if (quote !== undefined && quote !== quoteOf(offer, cost)) {
    throw new Refusal("offer_changed", { offer: id });
  }
  const receipt = await countSale(ctx, buyer, offer, count);

  if (offer.prize) {
    await buyPrize(ctx, offer, cost, receipt);
    return { paid: cost, gained: {}, awaits: "prize" };
  }
  if (role) {
    const [[currency, amount]] = Object.entries(cost) as [[string, number]];
    await roleSalesIn(ctx.content)?.sell(ctx, role, { currency, amount }, receipt);
    return { paid: cost, gained: {}, awaits: "role" };
  }

  const terms = { reason: `offer:${id}`, times: count };
  const paid = await ctx.charge(cost, terms);
  const gained = await ctx.give(offer.gives, terms);
  completeSale(ctx, ctx.player, receipt);
  const purchase = purchaseIn(ctx.content, offer);
  if (purchase && gained[purchase.item.id]) {
    const { item, currency } = purchase;
    const price = paid[currency] ?? 0;
    ctx.emit("item_bought", { item: item.id, slot: item.slot, currency, price });
  }
  return { paid, gained };
}
