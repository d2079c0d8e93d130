// Every cookie that a player puts at risk against the house passes through here.
import { defineDocument, playerKey, timesAt, unwrap, z, type CommandContext } from "guildhall/sdk";
import type { Price, QueryContext } from "guildhall/sdk";
import { inForce, mayRisk, NO_LIMITS, type Limits } from "./rules/limits.ts";
import { COOKIES, moveCookies, VAULT } from "./vault.ts";

/** The day's net loss. It is kept for everyone, so a new limit counts what was lost before it. */
const LOST = "lost";

const LossLimit = z.int().nullable();

/** By player. A command that takes a stake lists it in `uses`. */
export const ownLimits = defineDocument<Limits>({
  kind: "cookie_limits",
  version: 1,
  schema: z.object({
    lossLimit: LossLimit,
    next: z.object({ lossLimit: LossLimit, at: z.number() }).nullable(),
    excludedUntil: z.number().nullable(),
    excludedAt: z.number().optional(),
  }),
  correctClock: timesAt({ instants: ["next.at"], spans: [["excludedAt", "excludedUntil"]] }),
});

export async function limitsOf(ctx: QueryContext): Promise<Limits> {
  const stored = await ctx.get(ownLimits, ctx.player);
  return stored ? inForce(stored, ctx.now) : NO_LIMITS;
}

/** Open stakes count as lost. Below zero, the player is ahead. */
export const lostToday = async (ctx: QueryContext): Promise<number> =>
  (await ctx.tally(LOST)).total;

/** Refuses a risk that the player's own limits forbid. */
export async function expectMayRisk(ctx: QueryContext, amount: number): Promise<void> {
  const limits = await limitsOf(ctx);
  if (limits === NO_LIMITS) return;
  const day = { lost: await lostToday(ctx), now: ctx.now, dayEndsAt: ctx.today.endsAt };
  unwrap(mayRisk(limits, amount, day));
}

/** Notes a loss, or below zero a win, that is final at once. */
export const noteLoss = (ctx: CommandContext, amount: number): Promise<void> =>
  ctx.changeTally(LOST, (tally) => ({ ...tally, total: tally.total + amount }));

/** A stake in another feature's game counts as lost at once. An exclusion covers every currency. */
export async function countStake(ctx: CommandContext, { currency, amount }: Price): Promise<void> {
  const cookies = currency === COOKIES ? amount : 0;
  await expectMayRisk(ctx, cookies);
  await noteLoss(ctx, cookies);
}

/** Moves a stake, or more of one, into the vault. It counts as lost until `closeStake`. */
export async function takeStake(
  ctx: CommandContext,
  game: string,
  amount: number,
  reason: string,
): Promise<void> {
  await expectMayRisk(ctx, amount);
  await moveCookies(ctx, ctx.self, VAULT, amount, reason);
  await ctx.changeTally(LOST, ({ day, total, pending }) => ({
    day,
    total: total + amount,
    pending: { ...pending, [game]: (pending?.[game] ?? 0) + amount },
  }));
}

/** Ends a player's stake in a game, and pays them what comes back of it. */
export async function closeStake(
  ctx: CommandContext,
  game: string,
  { payout, reason, player = ctx.player }: { payout: number; reason: string; player?: string },
): Promise<void> {
  const key = playerKey(player);
  await moveCookies(ctx, VAULT, key, payout, reason);
  await ctx.changeTally(
    LOST,
    ({ day, total, pending = {} }) => {
      const others = Object.entries(pending).filter(([id]) => id !== game);
      const open = others.length > 0 ? Object.fromEntries(others) : undefined;
      return { day, total: total - payout, pending: open };
    },
    key,
  );
}
