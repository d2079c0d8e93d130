import { command, find, paging, query, Refusal, schemas, z } from "guildhall/sdk";
import { stockLeft } from "./terms/availability.ts";
import { isListed } from "./terms/rotation.ts";
import { offerStocks, UNTOUCHED } from "./state.ts";

export const readOfferStock = query({
  name: "read_offer_stock",
  summary: "Lists every offer with what is left of its stock, those that have one first.",
  route: "GET /v1/staff/offers",
  access: "staff",
  role: "moderator",
  input: paging.Request,
  result: paging.pageOf(
    z.object({
      id: z.string(),
      name: z.string(),
      cost: schemas.Amounts,
      gives: schemas.Bundle,
      listed: z.boolean().describe("It is within its dates, and picked if it is a shop's."),
      stock: z.object({ sold: z.int(), left: z.int() }).nullable(),
    }),
  ),
  async run(ctx, page) {
    const { content, now, locale } = ctx;
    const all = [...content.offers.values()].sort((a, b) => Number(!a.stock) - Number(!b.stock));
    const { data, next } = paging.paginate(all, page);
    const stocks = await ctx.getMany(
      offerStocks,
      data.map(({ id }) => id),
    );
    const rows = data.map((offer, at) => {
      const stock = stocks[at] ?? UNTOUCHED;
      const left = stockLeft(offer, stock);
      return {
        ...offer,
        name: offer.name[locale],
        listed: isListed(content, offer, now),
        stock: left === undefined ? null : { sold: stock.sold, left },
      };
    });
    return { data: rows, next };
  },
});

export const restockOffer = command({
  name: "restock_offer",
  summary: "Adds to what is left of an offer's stock.",
  route: "POST /v1/staff/offers/{offer}/restocks",
  access: "staff",
  input: z.strictObject({
    offer: schemas.Reference,
    count: z.int().positive().max(1e9),
    reason: schemas.StaffReason,
  }),
  result: z.object({ left: z.int() }),
  async run(ctx, { offer: id, count }) {
    const offer = find(ctx.content.offers, "offer", id);
    if (!offer.stock) throw new Refusal("offer_has_no_stock", { offer: id });
    const stock = (await ctx.get(offerStocks, id)) ?? UNTOUCHED;
    const left = (stockLeft(offer, stock) ?? 0) + count;
    // Worked out from what is left, since the content may have cut the stock to below what was sold.
    ctx.put(offerStocks, id, { ...stock, added: left + stock.sold - offer.stock });
    return { left };
  },
});
