// A draw pays the pot in the commit that begins the next round, so a restart can repeat neither.
import { between, command, MINT, playerKey, z } from "guildhall/sdk";
import type { CommandContext, QueryContext } from "guildhall/sdk";
import { leaveMessage } from "../../platform/inbox/index.ts";
import { feeOf, nextDrawAfter, potOf, prizeOf } from "./rules/pot.ts";
import { heldIn, lotteryOf, POT, purchases, putLottery, ticketsOf, type Lottery } from "./state.ts";

declare module "guildhall/sdk" {
  interface Notices {
    lottery_drawn: {
      player: string;
      currency: string;
      amount: number;
      held: number;
      tickets: number;
    };
    lottery_won: { currency: string; amount: number };
  }
}

export const DRAW_TIMER = "built_in_lottery";
/** A ticket of a frozen or deleted player is drawn again, this often at most. */
const TRIES = 50;
const WINS_KEPT = 10;
const DELETED_AT_ONCE = 250;

async function ownerOf(
  ctx: QueryContext,
  round: number,
  ticket: number,
): Promise<string | undefined> {
  const [row] = await ctx.list(ticketsOf(round), { after: { sort: ticket, id: "" }, limit: 1 });
  return row && (await ctx.get(purchases, row.id))?.player;
}

async function drawWinner(
  ctx: CommandContext,
  { round, tickets }: Lottery,
): Promise<string | undefined> {
  for (let tries = 0; tickets > 0 && tries < TRIES; tries++) {
    const player = await ownerOf(ctx, round, between(ctx.random, 1, tickets));
    const [subject] = player ? await ctx.subjects([playerKey(player)]) : [];
    if (subject && !subject.frozen) return player;
  }
  return undefined;
}

/** Pays the round's winner, and gives the lottery as its next round begins. What is not paid stays in the pot. */
export async function settleRound(ctx: CommandContext, lottery: Lottery): Promise<Lottery> {
  const { round, tickets, currency } = lottery;
  const next = { ...lottery, round: round + 1, tickets: 0, players: 0 };
  const player = await drawWinner(ctx, lottery);
  if (tickets > 0) scheduleDeletion(ctx, round);
  if (!player) return { ...next, carried: potOf(lottery) };

  const to = playerKey(player);
  const amount = Math.min(prizeOf(lottery), await ctx.headroom(currency, to));
  await ctx.transfer({ from: POT, to, currency, amount, reason: "lottery_win" });
  await ctx.transfer({
    from: POT,
    to: MINT,
    currency,
    amount: feeOf(lottery),
    reason: "lottery_fee",
  });
  const win = { player, currency, amount, held: await heldIn(ctx, round, player), tickets };
  await leaveMessage(ctx, player, { key: "lottery.won", paid: { [currency]: amount } });
  ctx.notify(player, "lottery_won", { currency, amount });
  ctx.notify(null, "lottery_drawn", { ...win, player: (await ctx.subject(to)).name });
  const wins = [{ ...win, round, at: ctx.now }, ...lottery.wins].slice(0, WINS_KEPT);
  return { ...next, wins, carried: prizeOf(lottery) - amount };
}

export function openRound(ctx: CommandContext, lottery: Omit<Lottery, "openedAt">): void {
  const { drawAt: at, round } = lottery;
  putLottery(ctx, { ...lottery, openedAt: ctx.now });
  ctx.schedule(DRAW_TIMER, { at, command: drawLottery, input: { round } });
}

const Which = z.strictObject({ round: z.int() });

export const drawLottery = command({
  name: "draw_lottery_round",
  summary: "Draws the round whose time has come, and opens the next.",
  access: "system",
  input: Which,
  async run(ctx, { round }): Promise<Record<string, never>> {
    const lottery = await lotteryOf(ctx);
    if (!lottery?.running || lottery.round !== round) return {};
    const drawAt = nextDrawAfter(ctx.now, lottery.drawAt, lottery.interval);
    openRound(ctx, { ...(await settleRound(ctx, lottery)), drawAt });
    return {};
  },
});

function scheduleDeletion(ctx: CommandContext, round: number): void {
  ctx.schedule(`${DRAW_TIMER} ${round}`, { at: ctx.now, command: dropTickets, input: { round } });
}

export const dropTickets = command({
  name: "drop_lottery_tickets",
  summary: "Deletes some tickets of a round that has been drawn.",
  access: "system",
  input: Which,
  async run(ctx, { round }): Promise<Record<string, never>> {
    const rows = await ctx.list(ticketsOf(round), { limit: DELETED_AT_ONCE });
    for (const { id } of rows) ctx.remove(purchases, id);
    if (rows.length === DELETED_AT_ONCE) scheduleDeletion(ctx, round);
    return {};
  },
});

export async function auditLottery(ctx: QueryContext): Promise<string[]> {
  const lottery = await lotteryOf(ctx);
  const problems: string[] = [];
  for (const currency of ctx.content.currencies.keys()) {
    const owed = currency === lottery?.currency ? potOf(lottery) : 0;
    const held = await ctx.balance(currency, POT);
    if (held !== owed)
      problems.push(`The lottery's pot should hold ${owed} ${currency}, and holds ${held}.`);
  }
  if (!lottery || lottery.tickets === 0) return problems;
  const { round, tickets } = lottery;
  if (!(await ownerOf(ctx, round, tickets)) || (await ownerOf(ctx, round, tickets + 1))) {
    problems.push(`The lottery has sold ${tickets} tickets, and its purchases end elsewhere.`);
  }
  return problems;
}
