import { BALANCE_LIMIT, command, defineDocument, query, Refusal, z } from "guildhall/sdk";
import type { CommandContext, QueryContext } from "guildhall/sdk";
import { ownLimits } from "../cookies/index.ts";
import { Played, Wager } from "../game.ts";
import { lastRounds, placeWager, settleRound, type Table } from "../rounds.ts";
import type { Facts, Stake } from "../rules/wagers.ts";
import { saucerSettings } from "../settings.ts";
import { hasCoveredEvent, TABLE_COVERED } from "./covered-content.ts";
import {
  betsOf,
  coversTable,
  exposureOf,
  payoutOfAll,
  riskOf,
  stakeOf,
  totalOf,
} from "./rules/bets.ts";
import { colourOf, COLOURS, roll, SPOTS } from "./rules/wheel.ts";
import { rouletteSettings } from "./settings.ts";

const MOST_BETS = 100;
const RECENT_KEPT = 12;

export const On = z.enum([...SPOTS, "0"]);
export const Colour = z.enum(COLOURS);

const Bet = z.strictObject({ on: On, wager: z.int().positive() });

const Bets = z.preprocess(
  // Otherwise each entry of a huge list would be checked before its length is.
  (bets: z.input<typeof Bet>[]) => (Array.isArray(bets) ? bets.slice(0, MOST_BETS + 1) : bets),
  z
    .array(Bet)
    .min(1)
    .max(MOST_BETS)
    .refine((bets) => totalOf(bets) <= BALANCE_LIMIT, "the wagers add up to more than any balance"),
);

export const Spin = Played.extend({
  bet: On.describe("The largest bet."),
  bets: z.array(z.object(Bet.shape)).describe("One for each spot, the largest first."),
  number: z.int(),
  colour: Colour,
});

/** A player's latest numbers, newest first. */
export const recentNumbers = defineDocument({
  kind: "built_in_roulette_recent",
  version: 1,
  schema: z.object({ numbers: z.array(z.int()) }),
});

const numbersOf = async (ctx: QueryContext): Promise<number[]> =>
  (await ctx.get(recentNumbers, ctx.player))?.numbers ?? [];

export const table = {
  id: "roulette",
  risk: (ctx: QueryContext, stake: Stake): number =>
    riskOf(ctx.settings(rouletteSettings).pays, stake),
} as const satisfies Table;

export async function spin(ctx: CommandContext, facts: Facts): Promise<z.input<typeof Spin>> {
  const { round, wager } = facts;
  const { pays } = ctx.settings(rouletteSettings);
  const bets = betsOf(facts);
  const number = roll(ctx.random);
  const colour = colourOf(number);
  const payout = payoutOfAll(pays, bets, number);
  const easyWin = payout > wager && coversTable(pays, bets);
  const staked = exposureOf(pays, bets);
  // A whole balance on red and black together risks little, so it is no All-In.
  const counted = 2 * staked < wager ? { ...facts, allIn: false, allDay: false } : facts;
  await settleRound(ctx, "roulette", counted, {
    payout,
    shown: String(number),
    mark: colour,
    countsAs: { staked, outcome: easyWin ? "push" : undefined },
  });
  if (easyWin && hasCoveredEvent(ctx)) ctx.emit(TABLE_COVERED, { gain: payout - wager });
  const numbers = [number, ...(await numbersOf(ctx))].slice(0, RECENT_KEPT);
  ctx.put(recentNumbers, ctx.player, { numbers });
  return { round, wager, payout, bet: bets[0]?.on ?? "zero", bets, number, colour };
}

export const spinWheel = command({
  name: "spin_roulette",
  summary: "Spins the wheel for several bets at once.",
  route: "POST /v1/players/{id}/roulette/spins",
  access: "self",
  uses: [lastRounds, ownLimits, recentNumbers],
  input: z.strictObject({ bets: Bets, after: Wager.shape.after }),
  result: Spin,
  async run(ctx, { bets, after }) {
    const least = ctx.settings(saucerSettings).leastWager;
    if (bets.some(({ wager }) => wager < least)) throw new Refusal("invalid_wager", { least });
    return spin(ctx, await placeWager(ctx, table, { ...stakeOf(bets), after }));
  },
});

export const readRecent = query({
  name: "read_roulette_numbers",
  summary: "Reads the numbers of a player's latest spins, newest first.",
  route: "GET /v1/players/{id}/roulette",
  access: "self",
  uses: [recentNumbers],
  result: z.object({ numbers: z.array(z.int()) }),
  run: async (ctx) => ({ numbers: await numbersOf(ctx) }),
});
