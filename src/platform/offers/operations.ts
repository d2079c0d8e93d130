import { command, find, paging, query, Refusal, schemas, toInstant, unwrap } from "guildhall/sdk";
import { z, type QueryContext } from "guildhall/sdk";
import { PERIODS, purchaseIn } from "../../engine/index.ts";
import { checkOffer, countsAfter, type Buyer } from "./terms/availability.ts";
import { costOf, quoteOf } from "./terms/cost.ts";
import { isListed, rotationsOf } from "./terms/rotation.ts";
import { offerStocks, takenOffers, UNTOUCHED } from "./state.ts";
import { OfferView, viewOffer } from "./views.ts";

const readBuyer = async (ctx: QueryContext): Promise<Buyer> => ({
  content: ctx.content,
  now: ctx.now,
  subject: await ctx.subject(),
  balances: await ctx.balances(),
  unlocks: await ctx.unlocks(),
  taken: (await ctx.get(takenOffers, ctx.player)) ?? {},
});

export const readOffers = query({
  name: "read_offers",
  summary: "Lists the offers that are on sale now, as they stand for a player.",
  route: "GET /v1/players/{id}/offers",
  access: "self",
  input: paging.Request,
  result: paging.pageOf(OfferView),
  async run(ctx, page) {
    const { content, now, locale } = ctx;
    const listed = [...content.offers.values()].filter((offer) => isListed(content, offer, now));
    const { data, next } = paging.paginate(listed, page);
    const buyer = await readBuyer(ctx);
    const stocks = await ctx.getMany(
      offerStocks,
      data.map(({ id }) => id),
    );
    const views = data.map((offer, at) => viewOffer(buyer, offer, stocks[at] ?? UNTOUCHED, locale));
    return { data: views, next };
  },
});

export const readShops = query({
  name: "read_shops",
  summary: "Lists the rotating shops, each with the offers that it has picked for this period.",
  route: "GET /v1/shops",
  access: "member",
  input: paging.Request,
  result: paging.pageOf(
    z.object({
      id: z.string(),
      name: z.string(),
      icon: z.string(),
      every: z.enum(PERIODS),
      offers: z.array(z.string()),
      endsAt: schemas.Instant.describe("When it picks again."),
    }),
  ),
  run({ content, now, locale }, page) {
    const shops = rotationsOf(content, now).map(({ shop, offers, endsAt }) => ({
      ...shop,
      name: shop.name[locale],
      offers,
      endsAt: toInstant(endsAt),
    }));
    return paging.paginate(shops, page);
  },
});

export const takeOffer = command({
  name: "take_offer",
  summary: "Pays an offer's whole cost and gives its bundle. It emits `offer_taken` for each one.",
  route: "POST /v1/players/{id}/offers/{offer}",
  access: "self",
  input: z.strictObject({
    offer: schemas.Reference,
    count: z.int().positive().max(1000).optional().describe("The default is 1."),
    quote: schemas.Reference.optional().describe(
      "As the player was shown it. If the offer has changed since, it gets `offer_changed`.",
    ),
  }),
  result: z.object({ paid: schemas.Amounts, gained: schemas.Amounts }),
  async run(ctx, { offer: id, count = 1, quote }) {
    const offer = find(ctx.content.offers, "offer", id);
    const buyer = await readBuyer(ctx);
    const stock = (offer.stock && (await ctx.get(offerStocks, id))) || UNTOUCHED;
    unwrap(checkOffer(buyer, offer, stock, count));
    const { cost } = costOf(ctx.content, offer, ctx.now);
    if (quote !== undefined && quote !== quoteOf(offer, cost)) {
      throw new Refusal("offer_changed", { offer: id });
    }

    const terms = { reason: `offer:${id}`, times: count };
    const paid = await ctx.charge(cost, terms);
    const gained = await ctx.give(offer.gives, terms);
    if (offer.stock) ctx.put(offerStocks, id, { ...stock, sold: stock.sold + count });
    if (offer.limit) {
      ctx.put(takenOffers, ctx.player, { ...buyer.taken, [id]: countsAfter(buyer, offer, count) });
    }
    for (let left = count; left > 0; left--) ctx.emit("offer_taken", { offer: id });
    const purchase = purchaseIn(ctx.content, offer);
    if (purchase && gained[purchase.item.id]) {
      const { item, currency } = purchase;
      const price = paid[currency] ?? 0;
      ctx.emit("item_bought", { item: item.id, slot: item.slot, currency, price });
    }
    return { paid, gained };
  },
});
