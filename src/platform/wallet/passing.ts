// What stands between one player's money and another's, whichever way it would go there.
import { ok, Refusal, refuse, SECOND, toInstant, unwrap, waitUntil } from "guildhall/sdk";
import type { CommandContext, QueryContext, Result, Subject } from "guildhall/sdk";
import { tallyOf, type Transfer } from "../../engine/index.ts";
import { giftSettings } from "./settings.ts";

const passedOn = (currency: string): string => `passed:${currency}`;

/** How much more of a currency may leave a player for others today, or why nothing may. */
export function allowanceOf(ctx: QueryContext, source: Subject, currency: string): Result<number> {
  const { giftAgeSeconds, giftDailyCap } = ctx.settings(giftSettings);
  if (source.frozen) return refuse("other_frozen");
  const ofAge = source.createdAt + giftAgeSeconds * SECOND;
  if (giftAgeSeconds > 0 && ofAge > ctx.now) {
    return refuse("too_new_to_give", waitUntil(ofAge, ctx.now));
  }
  if (giftDailyCap === 0) return ok(Infinity);
  return ok(Math.max(0, giftDailyCap - tallyOf(ctx, source, passedOn(currency)).total));
}

/** Moves money from one player to another, within the realm's limits on that. */
export async function passOn(ctx: CommandContext, transfer: Transfer): Promise<void> {
  const { from, to, currency, amount } = transfer;
  if ((await ctx.subject(to)).frozen) throw new Refusal("other_frozen");
  const left = unwrap(allowanceOf(ctx, await ctx.subject(from), currency));
  if (amount > left) {
    throw new Refusal("gift_cap", { currency, left, retryAt: toInstant(ctx.today.endsAt) });
  }
  await ctx.transfer(transfer);
  await ctx.changeTally(passedOn(currency), (t) => ({ ...t, total: t.total + amount }), from);
}
