import { z } from "zod";
import { BALANCE_LIMIT, defineDocument, Reference } from "../../../engine/index.ts";
import type { CommandContext, QueryContext } from "../../../engine/index.ts";
import { ROLE_OBSTACLES } from "../port.ts";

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
    z.strictObject({ kind: z.literal("level"), level: z.int().positive() }),
    z.strictObject({ kind: z.literal("achievement"), achievement: Reference }),
  ])
  .describe("How a member gets the role.");
export type Terms = z.output<typeof Terms>;

export const Reward = z.object({
  role: z.string(),
  server: z.string(),
  name: z.string(),
  color: z.string().nullable(),
  terms: Terms,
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

export const rewardsOf = async (ctx: QueryContext): Promise<Reward[]> =>
  (await ctx.get(rewards, ALL)) ?? [];

export async function putReward(ctx: CommandContext, reward: Reward): Promise<void> {
  const all = await rewardsOf(ctx);
  const at = all.findIndex(({ role }) => role === reward.role);
  ctx.put(rewards, ALL, at < 0 ? [...all, reward] : all.with(at, reward));
}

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
});
export type Grant = z.output<typeof Grant>;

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
  listings({ status, server, order, backlog, price, player }) {
    const own = [grantsTo(player), 0] as const;
    if (status !== "waiting") return [own];
    const queued = [queueOf(server), backlog ? BACKLOG + order : order] as const;
    return price ? [own, queued, [OPEN_SALES, order]] : [own, queued];
  },
});

export function enqueue(
  ctx: CommandContext,
  { role, server, name }: Reward,
  player: string,
  details: Pick<Grant, "backlog" | "price" | "bought"> = {},
): Grant {
  const waiting = { order: ctx.id, status: "waiting", at: ctx.now } as const;
  const grant = { role, server, name, player, ...waiting, ...details };
  ctx.put(grants, grantId(role, player), grant);
  return grant;
}
