// What stands between one player's money and another's, whichever way it would go there.
import { ok, Refusal, refuse, SECOND, toInstant, unwrap, waitUntil } from "guildhall/sdk";
import type { CommandContext, QueryContext, Result, Subject } from "guildhall/sdk";
import { tallyOf, type Transfer } from "../../engine/index.ts";
import { giftSettings } from "./settings.ts";

const passedOn = (currency: string): string => `passed:${currency}`;

const addUp = (a: number, b: number): number => Math.min(a + b, Number.MAX_SAFE_INTEGER);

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

/**
 * Counts an amount against a player's daily cap, or refuses.
 * @param of Picks the wording of the refusal, for what is no plain gift.
 */
export async function countAsGiven(
  ctx: CommandContext,
  from: string,
  currency: string,
  amount: number,
  of?: string,
): Promise<void> {
  const left = unwrap(allowanceOf(ctx, await ctx.subject(from), currency));
  if (amount > left) {
    const retryAt = toInstant(ctx.today.endsAt);
    throw new Refusal("gift_cap", { currency, left, retryAt, ...(of && { of, amount }) });
  }
  await ctx.changeTally(passedOn(currency), (t) => ({ ...t, total: addUp(t.total, amount) }), from);
}

/** Moves money from one player to another, within the realm's limits on that. */
export async function passOn(ctx: CommandContext, transfer: Transfer, of?: string): Promise<void> {
  const { from, to, currency, amount } = transfer;
  if ((await ctx.subject(to)).frozen) throw new Refusal("other_frozen");
  await countAsGiven(ctx, from, currency, amount, of);
  await ctx.transfer(transfer);
}
