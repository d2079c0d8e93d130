import { defineDocument, Refusal, timesAt, topicChanged, z } from "guildhall/sdk";
import type { CommandContext, QueryContext } from "guildhall/sdk";
import { Requirement } from "../../engine/index.ts";
import { TOPIC } from "./rules/pot.ts";

export const POT = "escrow:built_in_lottery";
const CURRENT = "current";

const Lottery = z.object({
  running: z.boolean(),
  currency: z.string(),
  ticketPrice: z.int(),
  /** Milliseconds from one draw to the next. */
  interval: z.int(),
  maxTickets: z.int(),
  feePercent: z.int(),
  requires: z.array(Requirement),
  round: z.int(),
  openedAt: z.number(),
  drawAt: z.number(),
  tickets: z.int(),
  players: z.int(),
  carried: z.int(),
  /** The latest first. */
  wins: z.array(
    z.object({
      round: z.int(),
      at: z.number(),
      player: z.string(),
      currency: z.string(),
      amount: z.int(),
      held: z.int(),
      tickets: z.int(),
    }),
  ),
});
export type Lottery = z.output<typeof Lottery>;

/** A realm has one, which stays when it is stopped, so that no round's number is used twice. */
export const lotteries = defineDocument({
  kind: "built_in_community_lottery",
  version: 1,
  schema: Lottery,
  correctClock: timesAt({ instants: ["wins.*.at"], spans: [["openedAt", "drawAt"]] }),
});

export const ticketsOf = (round: number): string => `built_in_lottery_tickets:${round}`;

/** The tickets of one purchase, listed by the last of their numbers. So one read finds a ticket's owner. */
export const purchases = defineDocument({
  kind: "built_in_community_lottery_purchase",
  version: 1,
  schema: z.object({ round: z.int(), last: z.int(), player: z.string() }),
  listings: ({ round, last }) => [[ticketsOf(round), last]],
});

/** By player: their tickets in the last round that they played. */
export const holdings = defineDocument({
  kind: "built_in_community_lottery_holding",
  version: 1,
  schema: z.object({ round: z.int(), tickets: z.int() }),
});

export const lotteryOf = (ctx: QueryContext): Promise<Lottery | undefined> =>
  ctx.get(lotteries, CURRENT);

export async function runningLottery(ctx: QueryContext): Promise<Lottery> {
  const lottery = await lotteryOf(ctx);
  if (!lottery?.running) throw new Refusal("no_lottery");
  return lottery;
}

export function putLottery(ctx: CommandContext, lottery: Lottery): void {
  ctx.put(lotteries, CURRENT, lottery);
  topicChanged(ctx, TOPIC);
}

export async function heldIn(
  ctx: QueryContext,
  round: number,
  player = ctx.player,
): Promise<number> {
  const held = await ctx.get(holdings, player);
  return held?.round === round ? held.tickets : 0;
}
