import { schemas, toInstant, z, type QueryContext, type Subject } from "guildhall/sdk";
import { endedPassesOf, passProgressOf, periodOf, PERIODS } from "../../engine/index.ts";
import { takeDue, ticketsOf, type Pass } from "../../engine/index.ts";

const Reward = z.object({ gives: schemas.Bundle, status: z.enum(["locked", "due", "claimed"]) });
type Reward = z.output<typeof Reward>;

export const PassView = z.object({
  id: z.string(),
  name: z.string(),
  icon: z.string(),
  color: z.string(),
  every: z.enum(PERIODS),
  endsAt: schemas.Instant,
  stat: z.string(),
  unit: z.string().describe("The name of the stat or its board. Empty when it has none."),
  progress: z.number().describe("The stat, over this period alone."),
  reached: z.int().describe("How many tiers have been reached."),
  premium: z
    .object({ item: z.string(), open: z.boolean() })
    .nullable()
    .describe("It is open while the item is held, and for the period on which it was spent."),
  due: schemas.Bundle.describe("What a claim would pay now."),
  tiers: z.array(z.object({ at: z.number(), free: Reward, premium: Reward })),
});
export type PassView = z.output<typeof PassView>;

/** A query changes nothing, so it has to leave out the items that ended periods are about to take. */
function hasTicket(ctx: QueryContext, player: Subject, pass: Pass): boolean {
  const owed = endedPassesOf(ctx, player).filter(
    ([id, ended]) =>
      ctx.content.passes.get(id)?.premium === pass.premium && takeDue(ended, true).spendsTicket,
  );
  return ticketsOf(ctx, player, pass) > owed.length;
}

export function viewPass(ctx: QueryContext, player: Subject, pass: Pass): PassView {
  const { content, locale, now } = ctx;
  const progress = passProgressOf(ctx, player, pass);
  const { score = 0, reached, claimed, premium, due } = progress;
  const open = premium !== undefined || hasTicket(ctx, player, pass);
  const premiumClaimed = due ? (premium?.claimed ?? 0) : reached;
  const statusAt = (index: number, paid: number, isOpen: boolean): Reward["status"] =>
    index < paid ? "claimed" : index < reached && isOpen ? "due" : "locked";
  return {
    ...pass,
    name: pass.name[locale],
    endsAt: toInstant(periodOf(now, pass.every, content.calendar).endsAt),
    unit:
      (content.names.get(`stat.${pass.stat}`) ?? content.boards.get(pass.stat)?.name)?.[locale] ??
      "",
    progress: score,
    reached: Math.min(reached, pass.tiers.length),
    premium: pass.premium ? { item: pass.premium, open } : null,
    due: takeDue(progress, open).gives,
    tiers: pass.tiers.map((tier, index) => ({
      at: tier.at,
      free: { gives: tier.free, status: statusAt(index, claimed, true) },
      premium: { gives: tier.premium, status: statusAt(index, premiumClaimed, open) },
    })),
  };
}

export const isClaimable = ({ due }: PassView): boolean => Object.keys(due).length > 0;
