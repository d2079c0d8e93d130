import { playerKey, type CommandContext, type QueryContext } from "guildhall/sdk";
import { closeStake, COOKIES, payReward, setHold, takeStake } from "../cookies/index.ts";
import { careers, type Career, type Fighter } from "./state.ts";

/** A commitment lies in the vault under this hold, which keeps it out of the free balance. */
export const HOLD = "strike";

export async function noteCareer(
  ctx: CommandContext,
  player: string,
  change: Career,
): Promise<void> {
  ctx.put(careers, player, { ...(await ctx.get(careers, player)), ...change });
}

export async function commit(ctx: CommandContext, id: string, amount: number): Promise<void> {
  await takeStake(ctx, HOLD, amount, "strike_commitment");
  await setHold(ctx, HOLD, amount);
  await noteCareer(ctx, ctx.player, { encounter: id });
}

/** A full balance takes what fits, since its refusal would leave a whole party unsettled. */
const fitting = async (ctx: QueryContext, player: string, amount: number): Promise<number> =>
  Math.min(amount, await ctx.headroom(COOKIES, playerKey(player)));

/** Ends a commitment. Unless it goes back, it stays in the vault, and is free there. */
export async function release(
  ctx: CommandContext,
  { id, committed }: Fighter,
  fate: "returned" | "refunded" | "forfeited",
): Promise<void> {
  await setHold(ctx, HOLD, 0, id);
  await noteCareer(ctx, id, { encounter: undefined });
  const payout = fate === "forfeited" ? 0 : await fitting(ctx, id, committed);
  await closeStake(ctx, HOLD, { payout, reason: `strike_${fate}`, player: id });
}

/** Returns what was paid. */
export async function payBounty(ctx: CommandContext, to: string, bounty: number): Promise<number> {
  const amount = await fitting(ctx, to, bounty);
  await payReward(ctx, amount, "strike_bounty", to);
  return amount;
}
