// The bets of one spin, taken together.
import { payoutOf, pocketsOf, WHEEL, type Pays, type Spot } from "./wheel.ts";

export interface Bet {
  readonly on: Spot;
  readonly wager: number;
}

/** A spin as a round stores it. */
interface Stake {
  readonly wager: number;
  readonly bet: string;
}

export const totalOf = (bets: readonly Bet[]): number =>
  bets.reduce((sum, { wager }) => sum + wager, 0);

const spotOf = (on: string): Spot => (on === "0" ? "zero" : (on as Spot));

/** One bet for each spot, the largest first. */
export function merge(chips: readonly Bet[]): Bet[] {
  const stacks = new Map<Spot, number>();
  for (const { on, wager } of chips) {
    const spot = spotOf(on);
    stacks.set(spot, (stacks.get(spot) ?? 0) + wager);
  }
  return [...stacks].map(([on, wager]) => ({ on, wager })).sort((a, b) => b.wager - a.wager);
}

/** Its `bet` is `red` for a lone bet, and `red:50 17:10` for several. */
export function stakeOf(chips: readonly Bet[]): Stake {
  const bets = merge(chips);
  const words = bets.map(({ on, wager }) => (bets.length === 1 ? on : `${on}:${wager}`));
  return { wager: totalOf(bets), bet: words.join(" ") };
}

export const betsOf = ({ wager, bet }: Stake): Bet[] =>
  bet.split(" ").map((word) => {
    const [on = "", amount = wager] = word.split(":");
    return { on: spotOf(on), wager: Number(amount) };
  });

export const payoutOfAll = (pays: Pays, bets: readonly Bet[], number: number): number =>
  bets.reduce((sum, { on, wager }) => sum + payoutOf(pays, on, number, wager), 0);

/** The player's gain on each pocket, or below zero their loss. */
function gainsOf(pays: Pays, bets: readonly Bet[]): number[] {
  const total = totalOf(bets);
  return WHEEL.map((number) => payoutOfAll(pays, bets, number) - total);
}

/** The most that the player can gain. If `wager` is less than the bets add up to, they are scaled down. */
export function riskOf(pays: Pays, stake: Stake): number {
  const bets = betsOf(stake);
  return Math.ceil(Math.max(0, ...gainsOf(pays, bets)) * (stake.wager / totalOf(bets)));
}

/** No single bet wins on more pockets. */
const EVEN_CHANCE = pocketsOf("red");

/** Whether the bets come out ahead more often than a bet on red does. */
export const coversTable = (pays: Pays, bets: readonly Bet[]): boolean =>
  gainsOf(pays, bets).filter((gain) => gain > 0).length > EVEN_CHANCE;

/**
 * What counts as wagered: the bet on red that would lose as much over all the pockets. That is the
 * whole of a lone bet, and little of bets that cancel out, such as red with black.
 */
export function exposureOf(pays: Pays, bets: readonly Bet[]): number {
  const total = totalOf(bets);
  const shareLost = gainsOf(pays, bets).reduce((sum, gain) => sum + Math.max(0, -gain) / total, 0);
  return Math.round(total * Math.min(1, shareLost / (WHEEL.length - EVEN_CHANCE)));
}
