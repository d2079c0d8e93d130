import { z } from "zod";
import { BALANCE_LIMIT, defineDocument, Reference, timesAt } from "../../../engine/index.ts";
import type { CommandContext, Content, Offer, QueryContext } from "../../../engine/index.ts";
import { Receipt } from "../../../platform/offers/index.ts";
import { ROLE_OBSTACLES } from "../port.ts";

export const ROLE_ERROR = "discord_role_trouble";

const ALL = "all";
/** Sorts players who qualified earlier after every sale and every new reward in the queue. */
const BACKLOG = 2 ** 50;

/** What is wrong with a reward itself, and so needs staff. */
export const REWARD_ERRORS = [
  ...ROLE_OBSTACLES,
  "role_gone",
  "bot_gone",
  "two_factor",
  "rejected",
] as const;
export const Cause = z.enum([
  ...REWARD_ERRORS,
  "member_gone",
  "already_held",
  "withdrawn",
  "outage",
]);
export type Cause = z.output<typeof Cause>;

export const RolePrice = z.strictObject({
  currency: Reference,
  amount: z.int().positive().max(BALANCE_LIMIT),
});

export const Terms = z
  .discriminatedUnion("kind", [
    RolePrice.extend({ kind: z.literal("sale") }),
    z.strictObject({
      kind: z.literal("level"),
      level: z.int().positive(),
      activity: z.boolean().optional().describe("The level for chatting and talking is meant."),
    }),
    z.strictObject({ kind: z.literal("achievement"), achievement: Reference }),
  ])
  .describe("How a member gets the role.");
export type Terms = z.output<typeof Terms>;

export const Reward = z.object({
  role: z.string(),
  server: z.string(),
  name: z.string(),
  color: z.string().nullable(),
  /** A `sale` lasts only until `offerPricedRoles` has made its offer. */
  terms: z.union([Terms, z.strictObject({ kind: z.literal("offers") })]),
  /** The offers that staff have approved to sell it. */
  offers: z.array(z.string()).optional(),
  /** The command that set it. */
  edition: z.int(),
  /** The player who set it, and is told when it stops working. */
  keeper: z.string().optional(),
  trouble: z.enum(REWARD_ERRORS).optional(),
});
export type Reward = z.output<typeof Reward>;

/** One document holds them all, since every level and unlock looks at them. */
export const rewards = defineDocument({
  kind: "discord_rewards",
  version: 1,
  schema: z.array(Reward),
});

export const isEarned = ({ terms }: Reward): boolean =>
  terms.kind === "level" || terms.kind === "achievement";

export const offersFor = (content: Content, { role, offers = [] }: Reward): Offer[] =>
  offers.flatMap((id) => {
    const offer = content.offers.get(id);
    return offer?.role?.id === role && !offer.retired ? offer : [];
  });

/** Without the roles whose offers have all been retired. */
export const rewardsOf = async (ctx: QueryContext): Promise<Reward[]> =>
  ((await ctx.get(rewards, ALL)) ?? []).filter(
    (reward) => reward.terms.kind !== "offers" || offersFor(ctx.content, reward).length > 0,
  );

export async function putReward(ctx: CommandContext, reward: Reward): Promise<void> {
  const all = (await ctx.get(rewards, ALL)) ?? [];
  const at = all.findIndex(({ role }) => role === reward.role);
  ctx.put(rewards, ALL, at < 0 ? [...(await rewardsOf(ctx)), reward] : all.with(at, reward));
}

/** The one who set a reward hears when it stops working, and not again for each member. */
export async function noteError(ctx: CommandContext, role: string, cause?: Cause): Promise<void> {
  const reward = (await rewardsOf(ctx)).find((each) => each.role === role);
  const trouble = REWARD_ERRORS.find((each) => each === cause);
  if (!reward || (cause && !trouble) || reward.trouble === trouble) return;
  await putReward(ctx, { ...reward, trouble });
  if (trouble && reward.keeper) {
    ctx.notify(reward.keeper, ROLE_ERROR, { name: reward.name, cause: trouble });
  }
}

export const levelRoleModes = defineDocument({
  kind: "built_in_discord_level_roles",
  version: 1,
  schema: z.object({ replace: z.boolean() }),
});

/** Whether each level role replaces those for lower levels. Otherwise they stack. */
export const levelRolesReplace = async (ctx: QueryContext): Promise<boolean> =>
  (await ctx.get(levelRoleModes, ALL))?.replace ?? false;

export const setLevelRoleMode = (ctx: CommandContext, replace: boolean): void =>
  ctx.put(levelRoleModes, ALL, { replace });

/** Returns those that went. Members keep the roles that they have. */
export async function withdrawRewards(
  ctx: CommandContext,
  goes: (reward: Reward) => boolean,
): Promise<Reward[]> {
  const all = await rewardsOf(ctx);
  const kept = all.filter((reward) => !goes(reward));
  if (kept.length < all.length) ctx.put(rewards, ALL, kept);
  return all.filter(goes);
}

export const Grant = z.object({
  role: z.string(),
  server: z.string(),
  name: z.string(),
  player: z.string(),
  /** The command that queued it. */
  order: z.int(),
  status: z.enum(["waiting", "given", "failed"]),
  /** When it got its status. */
  at: z.number(),
  backlog: z.boolean().optional(),
  /** Set while the price of a sale lies in escrow. */
  price: RolePrice.optional(),
  /** It was paid for, so it comes back when its owner leaves the server and returns. */
  bought: z.boolean().optional(),
  /** Discord may have been asked, so a role that the member has may be this one. */
  tried: z.boolean().optional(),
  cause: Cause.optional(),
  /** With `price`: the purchases that it is for, and the milliseconds that they add if it is timed. */
  receipts: z.array(Receipt).optional(),
  lasts: z.number().optional(),
  /** When a timed role ends. */
  until: z.number().optional(),
  /** It is to be taken away, and not given. */
  removing: z.boolean().optional(),
});
export type Grant = z.output<typeof Grant>;

/** Whether a role was bought, for good or for longer than until a moment. */
export const isPaidFor = (grant: Grant | undefined, at: number): boolean =>
  grant?.bought === true && !grant.removing && (grant.until === undefined || grant.until > at);

export const queueOf = (server: string): string => `discord_role_queue:${server}`;
export const OPEN_SALES = "discord_role_sales";
export const grantsTo = (player: string): string => `discord_roles_of:${player}`;
export const grantId = (role: string, player: string): string => `${role}:${player}`;
export const escrowOf = ({ order }: Grant): string => `escrow:role:${order}`;

/** One role for one player. */
export const grants = defineDocument({
  kind: "discord_grant",
  version: 1,
  schema: Grant,
  correctClock: timesAt({ spans: [["at", "until"]] }),
  listings({ status, server, order, backlog, price, player }) {
    const own = [grantsTo(player), 0] as const;
    if (status !== "waiting") return [own];
    const queued = [queueOf(server), backlog ? BACKLOG + order : order] as const;
    return price ? [own, queued, [OPEN_SALES, order]] : [own, queued];
  },
});

export function enqueue(
  ctx: CommandContext,
  { role, server, name }: Pick<Reward, "role" | "server" | "name">,
  player: string,
  details: Partial<Grant> = {},
): Grant {
  const waiting = { order: ctx.id, status: "waiting", at: ctx.now } as const;
  const grant = { role, server, name, player, ...waiting, ...details };
  ctx.put(grants, grantId(role, player), grant);
  return grant;
}
