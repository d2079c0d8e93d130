import { schemas, SECOND, toInstant, z, type Locale } from "guildhall/sdk";
import {
  countOf,
  isDefinedByStaff,
  millisecondsOf,
  PERIODS,
  type Offer,
} from "../../engine/index.ts";
import { checkOffer, limitOf, stockLeft, type Buyer, type Stock } from "./terms/availability.ts";
import { costOf, quoteOf } from "./terms/cost.ts";
import { judgeRequirement, RequirementView } from "./terms/requirements.ts";
import { endOf } from "./terms/rotation.ts";

const STATUSES = ["open", "locked", "limit_reached", "sold_out", "already_owned"] as const;

export const RoleView = z
  .object({
    id: z.string(),
    name: z.string(),
    lasts: z.string().optional(),
    seconds: z.int().nullable(),
  })
  .nullable()
  .describe("The Discord role that it sells, and for how long if not for good.");

export const viewRole = ({ role }: Offer): z.output<typeof RoleView> =>
  role ? { ...role, seconds: role.lasts ? millisecondsOf(role.lasts) / SECOND : null } : null;

export const OfferView = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string().optional(),
  icon: z.string().optional(),
  emoji: z.string().optional(),
  byStaff: z.boolean().describe("The realm's staff made it."),
  prize: z.boolean().describe("Staff hand it over."),
  role: RoleView,
  cost: schemas.Amounts.describe("Of one, after any discount."),
  gives: schemas.Bundle,
  quote: z.string().describe("Send it back, to be sure of this cost and this bundle."),
  status: z.enum(STATUSES),
  lacking: schemas.Amounts.describe("What the player is short of, to pay for one."),
  singly: z.boolean().describe("It can be taken only one at a time."),
  sale: z.object({ percent: z.int(), was: schemas.Amounts, endsAt: schemas.Instant }).nullable(),
  limit: z
    .object({
      count: z.int(),
      per: z.enum(PERIODS).optional(),
      left: z.int(),
      resetsAt: schemas.Instant.optional(),
    })
    .nullable(),
  stock: z.int().nullable().describe("How many the realm has left."),
  requires: z.array(RequirementView),
  until: schemas.Instant.nullable(),
});
export type OfferView = z.output<typeof OfferView>;

export function viewOffer(buyer: Buyer, offer: Offer, stock: Stock, locale: Locale): OfferView {
  const { content, now, balances, subject } = buyer;
  const { cost, sale } = costOf(content, offer, now);
  const verdict = checkOffer(buyer, offer, stock, 1);
  const limit = limitOf(buyer, offer);
  const lacking = Object.entries(cost).flatMap(([id, amount]): [string, number][] => {
    const item = content.currencies.has(id) ? undefined : content.items.get(id);
    const held = item ? countOf(subject, item) : (balances[id] ?? 0);
    return held < amount ? [[id, amount - held]] : [];
  });
  return {
    id: offer.id,
    name: offer.name[locale],
    description: offer.description?.[locale],
    icon: offer.icon,
    emoji: offer.emoji,
    byStaff: isDefinedByStaff(content, `offers.${offer.id}`),
    prize: offer.prize ?? false,
    role: viewRole(offer),
    cost,
    gives: offer.gives,
    quote: quoteOf(offer, cost),
    status: verdict.ok ? "open" : (STATUSES.find((each) => each === verdict.code) ?? "locked"),
    lacking: Object.fromEntries(lacking),
    singly: !checkOffer(buyer, offer, stock, 2).ok,
    sale: sale ? { ...sale, was: offer.cost, endsAt: toInstant(sale.endsAt) } : null,
    limit:
      offer.limit && limit
        ? {
            ...offer.limit,
            left: limit.left,
            resetsAt: limit.resetsAt === undefined ? undefined : toInstant(limit.resetsAt),
          }
        : null,
    stock: stockLeft(offer, stock) ?? null,
    requires: offer.requires.map((each) => judgeRequirement(content, each, buyer)),
    until: offer.until ? toInstant(endOf(offer)) : null,
  };
}
