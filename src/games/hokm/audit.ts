import type { QueryContext } from "guildhall/sdk";
import { SEATS } from "./rules/seats.ts";
import { COINS } from "./settings.ts";
import { ESCROW, PLAYING_LIST, tables } from "./state.ts";

/** The escrow holds four stakes for each match in play, and nothing else. */
export async function auditStakes(ctx: QueryContext): Promise<string[]> {
  const playing = await ctx.getMany(tables, await ctx.listAll(PLAYING_LIST));
  const staked = playing.reduce((sum, table) => sum + SEATS.length * (table?.stake ?? 0), 0);
  const held = await ctx.balance(COINS, ESCROW);
  return held === staked ? [] : [`The tables staked ${staked} coins; the escrow holds ${held}.`];
}
