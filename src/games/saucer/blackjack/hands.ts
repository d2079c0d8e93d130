import { command, defineDocument, query, Refusal, schemas, SECOND } from "guildhall/sdk";
import { unwrap, z, type CommandContext, type QueryContext } from "guildhall/sdk";
import { holds, ownLimits } from "../cookies/index.ts";
import { Played } from "../game.ts";
import { addToStake, holdRound, lastRounds, openRound } from "../rounds.ts";
import { settlements, settleRound } from "../rounds.ts";
import type { Facts } from "../rules/wagers.ts";
import { act, ACTIONS, canDouble, countOf, deal, ENDINGS } from "./rules/hand.ts";
import { payoutOf, riskOf, stakeOf, type Action, type Hand } from "./rules/hand.ts";
import { blackjackSettings } from "./settings.ts";

const Cards = z.array(z.string());

const Seat = z.object({
  round: z.int(),
  turn: z.int(),
  wager: z.int(),
  payout: z.int(),
  hand: z.object({
    player: Cards.readonly(),
    dealer: Cards.readonly(),
    doubled: z.boolean(),
    ending: z.enum(ENDINGS).optional(),
  }),
});
type Seat = z.output<typeof Seat>;

/** A player's latest hand. */
export const seats = defineDocument({ kind: "blackjack_seat", version: 1, schema: Seat });

export const HandView = Played.extend({
  id: z.string(),
  turn: z.int().describe("The next action names it."),
  status: z.enum(["open", "settled"]),
  wager: z.int().describe("All that is at stake, a double included."),
  player: Cards,
  dealer: Cards.describe("Only the up card while the hand is open."),
  totals: z.object({ player: z.int(), dealer: z.int() }),
  soft: z
    .object({ player: z.boolean(), dealer: z.boolean() })
    .describe("Whether an ace in the total counts as eleven."),
  canDouble: z.boolean(),
  ending: z.enum(ENDINGS).nullable(),
}).meta({ title: "BlackjackHand" });
export type HandView = z.output<typeof HandView>;

function viewHand({ round, turn, wager, payout, hand }: Seat): HandView {
  const dealer = hand.ending ? [...hand.dealer] : hand.dealer.slice(0, 1);
  const [ours, theirs] = [countOf(hand.player), countOf(dealer)];
  return {
    id: String(round),
    round,
    turn,
    status: hand.ending ? "settled" : "open",
    wager: stakeOf(hand, wager),
    payout,
    player: [...hand.player],
    dealer,
    totals: { player: ours.total, dealer: theirs.total },
    soft: { player: ours.soft, dealer: theirs.soft },
    canDouble: canDouble(hand),
    ending: hand.ending ?? null,
  };
}

/** Stores a hand, then pays it if it is over, and otherwise starts its idle clock afresh. */
async function keep(
  ctx: CommandContext,
  facts: Facts,
  hand: Hand,
  turn: number,
): Promise<HandView> {
  const house = ctx.settings(blackjackSettings);
  const { round, wager } = facts;
  const seat = { round, turn, wager, payout: payoutOf(house, hand, wager), hand };
  ctx.put(seats, ctx.player, seat);

  const timer = `blackjack:${ctx.player}`;
  if (hand.ending) {
    ctx.cancel(timer);
    await settleRound(ctx, "blackjack", facts, {
      payout: seat.payout,
      staked: stakeOf(hand, wager),
      shown: `${hand.player.join(" ")} / ${hand.dealer.join(" ")}`,
      mark: hand.ending,
    });
    const { total } = countOf(hand.player);
    ctx.emit("hand_played", {
      ending: hand.ending,
      doubled: hand.doubled,
      cards: hand.player.length,
      total,
    });
  } else {
    const at = ctx.now + house.idleSeconds * SECOND;
    const input = { hand: String(round), turn };
    ctx.schedule(timer, { at, command: standIdle, input, player: ctx.player });
  }
  return viewHand(seat);
}

export async function dealHand(ctx: CommandContext, facts: Facts): Promise<HandView> {
  const house = ctx.settings(blackjackSettings);
  const hand = deal(house, ctx.random);
  // A double brings its own stake, and is settled in the same command.
  const mostPayout = facts.wager + riskOf(house, facts.wager);
  if (!hand.ending) await holdRound(ctx, "blackjack", facts, mostPayout);
  return keep(ctx, facts, hand, 1);
}

const Turn = z.strictObject({ hand: schemas.Reference, turn: z.int() });

async function seatAt(ctx: QueryContext, { hand, turn }: z.output<typeof Turn>): Promise<Seat> {
  const seat = await ctx.get(seats, ctx.player);
  // Ids only grow, so a smaller one than the latest is a hand that is over.
  if (!seat || !/^\d+$/.test(hand) || Number(hand) > seat.round) {
    throw new Refusal("unknown_hand", { id: hand });
  }
  if (Number(hand) < seat.round || turn !== seat.turn) throw new Refusal("stale_turn");
  return seat;
}

async function move(ctx: CommandContext, seat: Seat, action: Action): Promise<HandView> {
  const hand = unwrap(act(ctx.settings(blackjackSettings), seat.hand, action, ctx.random));
  if (hand.doubled) await addToStake(ctx, "blackjack", seat.wager);
  return keep(ctx, await openRound(ctx, "blackjack"), hand, seat.turn + 1);
}

export const playHand = command({
  name: "play_blackjack_hand",
  summary: "Hits, stands or doubles. A repeat gets `stale_turn`.",
  route: "POST /v1/players/{id}/blackjack/{hand}",
  access: "self",
  uses: [seats, lastRounds, holds, ownLimits, settlements],
  input: Turn.extend({ action: z.enum(ACTIONS) }),
  result: HandView,
  run: async (ctx, input) => move(ctx, await seatAt(ctx, input), input.action),
});

export const standIdle = command({
  name: "stand_idle_hand",
  summary: "Stands on a hand that its player has left.",
  access: "system",
  input: Turn,
  async run(ctx, input): Promise<Record<string, never>> {
    const { payout } = await move(ctx, await seatAt(ctx, input), "stand");
    ctx.notify(ctx.player, "hand_stood", { payout });
    return {};
  },
});

export const readHand = query({
  name: "read_blackjack_hand",
  summary: "Reads a player's latest hand, open or settled, and the house rules.",
  route: "GET /v1/players/{id}/blackjack",
  access: "self",
  uses: [seats],
  result: z.object({
    hand: HandView.nullable(),
    house: z.object({ decks: z.int(), naturalPays: z.number(), idleSeconds: z.int() }),
  }),
  async run(ctx) {
    const seat = await ctx.get(seats, ctx.player);
    return { hand: seat ? viewHand(seat) : null, house: ctx.settings(blackjackSettings) };
  },
});
