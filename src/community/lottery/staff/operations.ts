import { command, effect, MINT, query, Refusal, schemas, z } from "guildhall/sdk";
import { toInstant, type Content, type EffectContext } from "guildhall/sdk";
import { durationBetween, millisecondsOf, Requirement } from "../../../engine/index.ts";
import { checkRequirements, wageredIn } from "../../../platform/offers/index.ts";
import { DRAW_TIMER, openRound, settleRound } from "../drawing.ts";
import { LotteryView, MOST_TICKETS, viewLottery } from "../playing.ts";
import { lotteryMenu } from "../settings.ts";
import { lotteryOf, POT, putLottery, runningLottery } from "../state.ts";

declare module "guildhall/sdk" {
  interface Notices {
    lottery_started: { currency: string; ticketPrice: number; drawAt: string };
  }
}

const Interval = durationBetween("10m", "31d");

/** Where games of chance have a currency, only that one: the proofs keep real money away from it. */
function currenciesFor(content: Content): string[] {
  const wagered = wageredIn(content);
  const free = [...content.currencies.values()].filter(({ buyable }) => !buyable);
  return wagered.length > 0 ? wagered : free.map(({ id }) => id);
}

export const readLotteryAsStaff = query({
  name: "read_hosted_lottery",
  summary: "Reads the lottery's running round and its latest wins.",
  route: "GET /v1/staff/lottery",
  access: "staff",
  role: "moderator",
  result: LotteryView.extend({ currencies: z.array(z.string()).describe("It can run in these.") }),
  run: async (ctx) => ({ ...(await viewLottery(ctx)), currencies: currenciesFor(ctx.content) }),
});

const Terms = z.strictObject({
  ticketPrice: z.int().positive().max(1e12),
  every: Interval.describe("From one draw to the next, such as `1d` or `7d`."),
  firstDrawIn: Interval.optional().describe(
    "It sets the hour of the draws. The default is `every`.",
  ),
  currency: schemas.Reference.optional().describe(
    "The default is the one that games of chance use.",
  ),
  maxTickets: z
    .int()
    .positive()
    .max(MOST_TICKETS)
    .default(100)
    .describe("For each player in a round."),
  feePercent: z.int().min(0).max(50).default(10).describe("Taken out of the economy at each draw."),
  requires: z.array(Requirement).max(10).default([]),
  reason: schemas.StaffReason,
});

export const storeLottery = command({
  name: "open_lottery_rounds",
  summary: "Stores the lottery's terms, and opens its first round.",
  access: "staff",
  input: Terms,
  result: LotteryView,
  async run(ctx, { ticketPrice, every, firstDrawIn = every, maxTickets, feePercent, ...terms }) {
    const { running, round = 1, wins = [] } = (await lotteryOf(ctx)) ?? {};
    if (running) throw new Refusal("lottery_running");
    const allowed = currenciesFor(ctx.content);
    const { currency = allowed[0], requires } = terms;
    if (!currency || !allowed.includes(currency)) throw new Refusal("invalid_lottery_currency");
    checkRequirements(ctx.content, requires);
    const drawAt = ctx.now + millisecondsOf(firstDrawIn);
    openRound(ctx, {
      ...{ running: true, currency, ticketPrice, maxTickets, feePercent, requires, wins },
      ...{ interval: millisecondsOf(every), round, drawAt, tickets: 0, players: 0, carried: 0 },
    });
    await ctx.noteInStaffLog({ currency });
    ctx.notify(null, "lottery_started", { currency, ticketPrice, drawAt: toInstant(drawAt) });
    return viewLottery(ctx);
  },
});

const Why = z.strictObject({ reason: schemas.StaffReason });

export const closeLottery = command({
  name: "close_lottery_rounds",
  summary: "Draws the running round, and opens no other.",
  access: "staff",
  input: Why,
  result: LotteryView,
  async run(ctx) {
    const { carried: amount, ...lottery } = await settleRound(ctx, await runningLottery(ctx));
    const { currency } = lottery;
    await ctx.transfer({ from: POT, to: MINT, currency, amount, reason: "lottery_fee" });
    putLottery(ctx, { ...lottery, carried: 0, running: false });
    ctx.cancel(DRAW_TIMER);
    return viewLottery(ctx);
  },
});

async function showInMenus(ctx: EffectContext, shown: boolean, reason?: string): Promise<void> {
  if (ctx.settings(lotteryMenu).shown === shown) return;
  await ctx.override({ key: `${lotteryMenu.id}.shown`, value: shown, reason });
}

export const startLottery = effect({
  name: "host_lottery",
  summary: "Starts the lottery, and puts it in members' menus.",
  route: "POST /v1/staff/lottery",
  access: "staff",
  input: Terms,
  result: LotteryView,
  async run(ctx, terms) {
    const { result } = await ctx.call(storeLottery, terms);
    await showInMenus(ctx, true, terms.reason);
    return result;
  },
});

export const stopLottery = effect({
  name: "stop_hosting_lottery",
  summary: "Draws the running round now, and stops the lottery.",
  route: "DELETE /v1/staff/lottery",
  access: "staff",
  input: Why,
  result: LotteryView,
  async run(ctx, { reason }) {
    const { result } = await ctx.call(closeLottery, { reason });
    await showInMenus(ctx, false, reason);
    return result;
  },
});
