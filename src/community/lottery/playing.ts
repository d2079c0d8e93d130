import { checkCharge, command, FORMER_PLAYER, playerKey, query, Refusal } from "guildhall/sdk";
import { schemas, SECOND, toInstant, z, type QueryContext } from "guildhall/sdk";
import { judgeRequirements, paramsOf, RequirementView } from "../../platform/offers/index.ts";
import { countAsGiven } from "../../platform/wallet/index.ts";
import { prizeOf } from "./rules/pot.ts";
import {
  heldIn,
  holdings,
  lotteryOf,
  POT,
  purchases,
  putLottery,
  runningLottery,
} from "./state.ts";

export const MOST_TICKETS = 1000;

const Round = z.object({
  number: z.int(),
  currency: z.string(),
  ticketPrice: z.int(),
  maxTickets: z.int().describe("For each player in a round."),
  feePercent: z.int().describe("Of the tickets' price, which leaves the economy."),
  everySeconds: z.int(),
  drawAt: schemas.Instant,
  tickets: z.int(),
  players: z.int(),
  prize: z.int().describe("What the winner would get now."),
});

export const LotteryView = z.object({
  round: Round.nullable().describe("Null while no lottery runs."),
  wins: z.array(
    z.object({
      round: z.int(),
      at: schemas.Instant,
      player: z.object({ id: z.string(), name: z.string() }),
      currency: z.string(),
      amount: z.int(),
      held: z.int().describe("The winner's tickets."),
      tickets: z.int(),
    }),
  ),
});
export type LotteryView = z.output<typeof LotteryView>;

export async function viewLottery(ctx: QueryContext): Promise<LotteryView> {
  const lottery = await lotteryOf(ctx);
  if (!lottery) return { round: null, wins: [] };
  const winners = await ctx.subjects(lottery.wins.map(({ player }) => playerKey(player)));
  const round = {
    ...lottery,
    number: lottery.round,
    everySeconds: lottery.interval / SECOND,
    drawAt: toInstant(lottery.drawAt),
    prize: prizeOf(lottery),
  };
  return {
    round: lottery.running ? round : null,
    wins: lottery.wins.map((win, at) => ({
      ...win,
      at: toInstant(win.at),
      player: { id: win.player, name: winners[at]?.name ?? FORMER_PLAYER[ctx.locale] },
    })),
  };
}

export const readLottery = query({
  name: "read_own_lottery",
  summary: "Reads the lottery's running round as it stands for a player, and its latest wins.",
  route: "GET /v1/players/{id}/lottery",
  access: "self",
  result: LotteryView.extend({
    held: z.int().describe("The player's tickets in this round."),
    requires: z.array(RequirementView),
  }),
  async run(ctx) {
    const { round = 0, requires = [] } = (await lotteryOf(ctx)) ?? {};
    return {
      ...(await viewLottery(ctx)),
      held: await heldIn(ctx, round),
      requires: await judgeRequirements(ctx, requires),
    };
  },
});

export const buyTickets = command({
  name: "buy_lottery_round_tickets",
  summary: "Buys lottery tickets. Their price counts as lost towards the player's own loss limit.",
  route: "POST /v1/players/{id}/lottery/tickets",
  access: "self",
  uses: [holdings],
  input: z.strictObject({
    count: z.int().positive().max(MOST_TICKETS).default(1),
    maxPrice: schemas.MaxPrice.describe("Of one ticket, as the player was shown it."),
  }),
  result: z.object({ count: z.int(), held: z.int(), currency: z.string(), paid: z.int() }),
  async run(ctx, { count, maxPrice }) {
    const { player, content } = ctx;
    const lottery = await runningLottery(ctx);
    const { round, currency, ticketPrice, maxTickets } = lottery;
    if (ctx.now >= lottery.drawAt) throw new Refusal("lottery_drawing");
    if (content.currencies.get(currency)?.buyable) throw new Refusal("no_lottery");
    checkCharge({ currency, amount: ticketPrice }, maxPrice);
    const unmet = (await judgeRequirements(ctx, lottery.requires)).find(({ met }) => !met);
    if (unmet) throw new Refusal("lottery_locked", paramsOf(unmet));
    const held = await heldIn(ctx, round);
    if (held + count > maxTickets) {
      throw new Refusal("ticket_limit", { left: maxTickets - held, limit: maxTickets });
    }

    const stake = { currency, amount: ticketPrice * count };
    for (const feature of content.features) await feature.countStake?.(ctx, stake);
    // The pot goes to another player, so alts could otherwise fill it for their owner.
    await countAsGiven(ctx, ctx.self, currency, stake.amount, "lottery").catch((error: unknown) => {
      if (!(error instanceof Refusal) || error.code !== "too_new_to_give") throw error;
      throw new Refusal(error.code, { ...error.params, of: "lottery" });
    });
    await ctx.transfer({ from: ctx.self, to: POT, ...stake, reason: "lottery_ticket" });
    const last = lottery.tickets + count;
    ctx.put(purchases, `${round}:${last}`, { round, last, player });
    ctx.put(holdings, player, { round, tickets: held + count });
    putLottery(ctx, { ...lottery, tickets: last, players: lottery.players + Number(held === 0) });
    return { count, held: held + count, currency, paid: stake.amount };
  },
});
