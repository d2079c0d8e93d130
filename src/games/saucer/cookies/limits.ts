import { BALANCE_LIMIT, command, DAY, Nothing, query, schemas, toInstant, z } from "guildhall/sdk";
import type { CommandContext, QueryContext } from "guildhall/sdk";
import { LONGEST_EXCLUSION_DAYS, roomLeft, withExclusion, withLossLimit } from "./rules/limits.ts";
import type { Limits } from "./rules/limits.ts";
import { limitsOf, lostToday, ownLimits } from "./stakes.ts";

export const LimitsView = z.object({
  lossLimit: z.int().nullable().describe("The most that the player can lose in a day."),
  next: z
    .object({ lossLimit: z.int().nullable(), at: schemas.Instant })
    .nullable()
    .describe("A looser limit, and when it takes over."),
  lostToday: z.int().describe("Stakes less what came back, with open stakes counted as lost."),
  left: z.int().nullable().describe("The most that may still be staked today."),
  dayEndsAt: schemas.Instant,
  excludedUntil: schemas.Instant.nullable(),
});
export type LimitsView = z.output<typeof LimitsView>;

export async function viewLimits(ctx: QueryContext): Promise<LimitsView> {
  const limits = await limitsOf(ctx);
  const { lossLimit, next, excludedUntil } = limits;
  const lost = await lostToday(ctx);
  return {
    lossLimit,
    next: next && { lossLimit: next.lossLimit, at: toInstant(next.at) },
    lostToday: Math.max(0, lost),
    left: lossLimit === null ? null : roomLeft(limits, lost),
    dayEndsAt: toInstant(ctx.today.endsAt),
    excludedUntil: excludedUntil === null ? null : toInstant(excludedUntil),
  };
}

function keep(ctx: CommandContext, limits: Limits): Promise<LimitsView> {
  ctx.put(ownLimits, ctx.player, limits);
  return viewLimits(ctx);
}

const own = { access: "self", uses: [ownLimits], result: LimitsView } as const;

export const readLimits = query({
  ...own,
  name: "read_limits",
  summary: "Reads a player's own loss limit and exclusion, and how today stands.",
  route: "GET /v1/players/{id}/limits",
  input: Nothing,
  run: viewLimits,
});

export const setLossLimit = command({
  ...own,
  name: "set_loss_limit",
  summary: "Sets a player's daily loss limit. A tighter one holds at once, a looser in 24 hours.",
  route: "PUT /v1/players/{id}/limits/loss",
  whileFrozen: true,
  input: z.strictObject({
    limit: z.int().positive().max(BALANCE_LIMIT).nullable().describe("Null for none."),
  }),
  run: async (ctx, { limit }) => keep(ctx, withLossLimit(await limitsOf(ctx), limit, ctx.now)),
});

export const excludeSelf = command({
  ...own,
  name: "exclude_self",
  summary: "Keeps a player from every stake at the Saucer for some days. Nobody can shorten it.",
  route: "POST /v1/players/{id}/limits/exclusion",
  whileFrozen: true,
  input: z.strictObject({ days: z.int().positive().max(LONGEST_EXCLUSION_DAYS) }),
  run: async (ctx, { days }) =>
    keep(ctx, withExclusion(await limitsOf(ctx), ctx.now + days * DAY, ctx.now)),
});
