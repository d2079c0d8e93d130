import { defineDocument, playerKey, Refusal, SECOND, timesAt, waitUntil, z } from "guildhall/sdk";
import type { CommandContext, QueryContext, Subject } from "guildhall/sdk";
import { allowanceOf } from "../../../platform/wallet/index.ts";
import type { Mark } from "./rules/theft.ts";
import { cookieSettings } from "./settings.ts";
import { COOKIES } from "./vault.ts";

const Conduct = z.object({
  optedOut: z.boolean().optional(),
  robbedAt: z.number().optional(),
  gaveAt: z.number().optional(),
});
type Conduct = z.output<typeof Conduct>;

/** What the rules remember of a player's dealings with others. */
export const conduct = defineDocument({
  kind: "cookie_conduct",
  version: 1,
  correctClock: timesAt({ instants: ["robbedAt", "gaveAt"] }),
  schema: Conduct,
});

export async function noteConduct(
  ctx: CommandContext,
  change: Conduct,
  player = ctx.player,
): Promise<void> {
  ctx.put(conduct, player, { ...(await ctx.get(conduct, player)), ...change });
}

export const secondsLeft = (ctx: QueryContext, since: number | undefined, span: number): number =>
  since === undefined ? 0 : Math.max(0, Math.ceil((since - ctx.now) / SECOND + span));

/** Anyone can sign up many times over, so a guest's cookies stay apart from others' at first. */
export function newcomerUntil(ctx: QueryContext, subject: Subject): number | undefined {
  const until = subject.createdAt + ctx.settings(cookieSettings).newcomerSeconds * SECOND;
  return subject.origin === "guest" && until > ctx.now ? until : undefined;
}

export async function refuseNewcomer(ctx: QueryContext, key = ctx.self): Promise<void> {
  const until = newcomerUntil(ctx, await ctx.subject(key));
  if (until === undefined) return;
  throw new Refusal("too_new", waitUntil(until, ctx.now));
}

/** The end of the shield that a robbery gave the player, while it lasts. */
export async function shieldedUntil(
  ctx: QueryContext,
  player: string,
): Promise<number | undefined> {
  const { robbedAt = -Infinity } = (await ctx.get(conduct, player)) ?? {};
  const until = robbedAt + ctx.settings(cookieSettings).steal.shieldSeconds * SECOND;
  return until > ctx.now ? until : undefined;
}

/** A player as a thief sees them. */
export async function markOf(ctx: QueryContext, player: string): Promise<Mark> {
  const key = playerKey(player);
  const { optedOut = false } = (await ctx.get(conduct, player)) ?? {};
  const subject = await ctx.subject(key);
  const shieldEnd = (await shieldedUntil(ctx, player)) ?? ctx.now;
  const allowance = await allowanceOf(ctx, key, COOKIES);
  return {
    allowance: allowance.ok ? allowance.value : 0,
    held: await ctx.balance(COOKIES, key),
    optedOut,
    newcomer: newcomerUntil(ctx, subject) !== undefined,
    shield: Math.ceil((shieldEnd - ctx.now) / SECOND),
  };
}
