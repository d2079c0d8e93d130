import { command, find, paging, query, Refusal, schemas, z } from "guildhall/sdk";
import { isDefinedByStaff, PERIODS, Requirement } from "../../engine/index.ts";
import { roleSalesIn } from "./roles.ts";
import { stockLeft } from "./terms/availability.ts";
import { isListed, staffsFirst } from "./terms/rotation.ts";
import { offerStocks, UNTOUCHED } from "./state.ts";
import { RoleView, viewRole } from "./views.ts";

export const readOfferStock = query({
  name: "read_offer_stock",
  summary:
    "Lists every offer with what is left of its stock: staff's own, and those with a stock, first.",
  route: "GET /v1/staff/offers",
  access: "staff",
  role: "moderator",
  input: paging.Request,
  result: paging.pageOf(
    z.object({
      id: z.string(),
      name: z.string(),
      emoji: z.string().optional(),
      description: z.string().optional(),
      byStaff: z.boolean().describe("The realm's staff made it."),
      retired: z.boolean().default(false),
      prize: z.boolean().default(false),
      role: RoleView,
      limit: z.object({ count: z.int(), per: z.enum(PERIODS).optional() }).optional(),
      requires: z.array(Requirement),
      until: z.string().optional(),
      cost: schemas.Amounts,
      gives: schemas.Bundle,
      listed: z.boolean().describe("It is within its dates, and picked if it is a shop's."),
      stock: z
        .object({ sold: z.int(), left: z.int(), size: z.int().describe("Before any restock.") })
        .nullable(),
    }),
  ),
  async run(ctx, page) {
    const { content, now, locale } = ctx;
    const all = [...content.offers.values()].sort((a, b) => Number(!a.stock) - Number(!b.stock));
    const { data, next } = paging.paginate(staffsFirst(content, all), page);
    const approved = await roleSalesIn(content)?.approved(ctx);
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
        description: offer.description?.[locale],
        byStaff: isDefinedByStaff(content, `offers.${offer.id}`),
        role: viewRole(offer),
        listed: isListed(content, offer, now) && (!offer.role || approved?.has(offer.id) === true),
        stock: left === undefined ? null : { sold: stock.sold, left, size: offer.stock ?? 0 },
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
