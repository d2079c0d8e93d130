// The limits on money that goes from one player to another: by a gift, a trade or a theft.
import {
  idOf,
  memberOf,
  ok,
  Refusal,
  refuse,
  SECOND,
  toInstant,
  unwrap,
  waitUntil,
} from "guildhall/sdk";
import type { CommandContext, QueryContext, Result } from "guildhall/sdk";
import { tallyOf, type Transfer } from "../../engine/index.ts";
import { giftSettings } from "./settings.ts";

const passedOn = (currency: string): string => `passed:${currency}`;

const addUp = (a: number, b: number): number => Math.min(a + b, Number.MAX_SAFE_INTEGER);

/** How much more of a currency may leave a player for others today, or why nothing may. */
export async function allowanceOf(
  ctx: QueryContext,
  key: string,
  currency: string,
): Promise<Result<number>> {
  const { giftAgeSeconds, giftAccountAgeSeconds, giftDailyCap } = ctx.settings(giftSettings);
  const source = await ctx.subject(key);
  if (source.frozen) return refuse("other_frozen");
  const member = await memberOf(ctx, idOf(key));
  const after = (since: number | undefined, seconds: number): number =>
    since === undefined || seconds === 0 ? 0 : since + seconds * SECOND;
  const settledAt = after(Math.min(source.createdAt, member?.joinedAt ?? Infinity), giftAgeSeconds);
  const ofAge = Math.max(settledAt, after(member?.accountCreatedAt, giftAccountAgeSeconds));
  if (ofAge > ctx.now) {
    const cause = ofAge > settledAt && { of: "discord" };
    return refuse("too_new_to_give", { ...waitUntil(ofAge, ctx.now), ...cause });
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
  const left = unwrap(await allowanceOf(ctx, from, currency));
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
