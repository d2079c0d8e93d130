import { command, find, paging, query, schemas, toInstant, z } from "guildhall/sdk";
import { PERIODS } from "../../engine/index.ts";
import { offerStocks, UNTOUCHED } from "./state.ts";
import { readBuyer, take, Taken } from "./taking.ts";
import { isOnSaleTo } from "./terms/availability.ts";
import { isListed, rotationsOf, staffsFirst } from "./terms/rotation.ts";
import { OfferView, viewOffer } from "./views.ts";

export const readOffers = query({
  name: "read_offers",
  summary: "Lists the offers that are on sale now, as they stand for a player. Staff's come first.",
  route: "GET /v1/players/{id}/offers",
  access: "self",
  input: paging.Request,
  result: paging.pageOf(OfferView),
  async run(ctx, page) {
    const { content, now, locale } = ctx;
    const listed = staffsFirst(content).filter((offer) => isListed(content, offer, now));
    const buyer = await readBuyer(ctx, listed);
    const onSale = listed.filter((offer) => isOnSaleTo(buyer, offer));
    const { data, next } = paging.paginate(onSale, page);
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
  result: Taken,
  run: (ctx, { offer, ...terms }) => take(ctx, find(ctx.content.offers, "offer", offer), terms),
});
