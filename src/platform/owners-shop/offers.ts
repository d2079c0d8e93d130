import { effect, find, Refusal, schemas, z } from "guildhall/sdk";
import { Bundle, Cost, durationBetween, isDefinedByStaff } from "../../engine/index.ts";
import { Moment, PERIODS, Requirement } from "../../engine/index.ts";
import { translatorOf } from "../../i18n/index.ts";
import { keeperOf, offerStocks, roleSalesIn, wageredIn } from "../offers/index.ts";
import { checkRoom, define, Emoji, fewParts } from "./defining.ts";

const Count = z.int().positive().max(1e9);

export const setOffer = effect({
  name: "set_offer",
  summary: "Makes an offer, or replaces one whole. One that makes a money loop is refused.",
  route: "PUT /v1/staff/offers/{offer}",
  access: "staff",
  input: z.strictObject({
    offer: schemas.ContentId,
    name: schemas.line(80),
    emoji: Emoji.optional(),
    description: schemas.line(200).optional(),
    cost: fewParts(Cost),
    gives: fewParts(Bundle).optional(),
    prize: z.boolean().optional().describe("Staff hand it over, with any bundle that it gives."),
    role: z
      .strictObject({
        id: schemas.Reference,
        lasts: durationBetween("1s", "3650d").optional(),
      })
      .optional()
      .describe("A Discord role to sell: for good, or for a time such as `7d`."),
    stock: Count.optional().describe("How many the realm may take, counting those sold so far."),
    limit: z
      .union([Count, z.strictObject({ count: Count, per: z.enum(PERIODS).optional() })])
      .optional()
      .describe("How often each player may take it: for good, or in each period."),
    requires: z.array(Requirement).max(10).optional(),
    until: Moment.optional(),
    reason: schemas.StaffReason,
  }),
  result: z.object({
    id: z.string(),
    warning: z
      .string()
      .nullable()
      .describe("Set for a prize that costs a currency which is wagered."),
  }),
  async run(ctx, { offer: id, reason, role, limit, ...terms }) {
    const { content, caller } = ctx;
    const sales = roleSalesIn(content);
    if (role && !sales) throw new Refusal("no_bot");
    const approval = role && (await sales?.approve(ctx, role.id));
    const definition = {
      ...terms,
      limit: typeof limit === "number" ? { count: limit } : limit,
      role: role && { ...role, name: approval?.name },
    };
    await define(ctx, {
      name: "set_offer",
      facts: { id, ...definition, reason },
      definitions(current) {
        checkRoom(current, "offers", id);
        return { [`offers.${id}`]: definition, [`offers.${id}.retired`]: undefined };
      },
      async store(writing) {
        const old = writing.content.offers.get(id);
        const stock = old && !old.retired ? await writing.get(offerStocks, id) : undefined;
        const keeper = (await keeperOf(writing, caller)) ?? stock?.keeper;
        writing.put(offerStocks, id, { sold: 0, added: 0, ...stock, keeper });
        await approval?.store(writing, id);
      },
    });
    const currency = terms.prize && wageredIn(content).find((each) => each in terms.cost);
    const warning = currency ? translatorOf(ctx).say("owners_shop.gambling", { currency }) : null;
    return { id, warning };
  },
});

const Named = z.strictObject({ offer: schemas.Reference, reason: schemas.StaffReason });

export const retireOffer = effect({
  name: "retire_offer",
  summary: "Stops selling an offer. What was bought stays, and its prizes still wait.",
  route: "DELETE /v1/staff/offers/{offer}",
  access: "staff",
  input: Named,
  async run(ctx, { offer: id, reason }) {
    const { name } = find(ctx.content.offers, "offer", id);
    await define(ctx, {
      name: "retire_offer",
      facts: { id, name: name[ctx.locale], reason },
      // Of staff's own only the name stays, for the ledger, so it holds no currency or item in place.
      definitions: (current) =>
        isDefinedByStaff(current, `offers.${id}`)
          ? { [`offers.${id}`]: { name, retired: true } }
          : { [`offers.${id}.retired`]: true },
    });
    return {};
  },
});

export const resetOffer = effect({
  name: "reset_offer",
  summary:
    "Takes back all that staff did to an offer: the content's returns, and their own is deleted.",
  route: "POST /v1/staff/offers/{offer}/reset",
  access: "staff",
  input: Named,
  async run(ctx, { offer: id, reason }) {
    const { name } = find(ctx.content.offers, "offer", id);
    await define(ctx, {
      name: "reset_offer",
      facts: { id, name: name[ctx.locale], reason },
      definitions: () => ({ [`offers.${id}`]: undefined, [`offers.${id}.retired`]: undefined }),
    });
    return {};
  },
});
