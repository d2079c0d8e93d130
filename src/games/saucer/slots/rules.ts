import { pickWeighted, type Random } from "guildhall/sdk";

export const SYMBOLS = ["lemon", "cherry", "cookie", "star", "diamond"] as const;
export type SlotSymbol = (typeof SYMBOLS)[number];
export type Reels = [SlotSymbol, SlotSymbol, SlotSymbol];

export interface Machine {
  /** `three` and `two` are what that many of the symbol return, in wagers. */
  readonly symbols: Readonly<Record<SlotSymbol, { weight: number; three: number; two: number }>>;
  readonly jackpot: { feedPercent: number; most: number; fullWager: number };
}

export function spin({ symbols }: Machine, random: Random): Reels {
  const reel = (): SlotSymbol => pickWeighted(random, SYMBOLS, (symbol) => symbols[symbol].weight);
  return [reel(), reel(), reel()];
}

export const tripletOf = ([a, b, c]: Reels): SlotSymbol | undefined =>
  a === b && b === c ? a : undefined;

function multiplierOf({ symbols }: Machine, [a, b, c]: Reels): number {
  if (a === b && b === c) return symbols[a].three;
  if (a === b || a === c) return symbols[a].two;
  return b === c ? symbols[b].two : 0;
}

const feedOf = ({ jackpot }: Machine, wager: number): number =>
  Math.floor((wager * jackpot.feedPercent) / 100);

/** The best prize, and the feed, which leaves the free vault too. A jackpot is paid from itself. */
export function riskOf(machine: Machine, wager: number): number {
  const prizes = SYMBOLS.map((id) => Math.max(machine.symbols[id].three, machine.symbols[id].two));
  return wager * Math.max(0, Math.max(...prizes) - 1) + feedOf(machine, wager);
}

/** What reels pay, the jackpot's part in that, and the jackpot afterwards. */
export function payReels(
  machine: Machine,
  reels: Reels,
  wager: number,
  jackpot: number,
): { payout: number; jackpotWon: number; jackpot: number } {
  const { most, fullWager } = machine.jackpot;
  const fed = Math.max(jackpot, Math.min(jackpot + feedOf(machine, wager), most));
  const share = tripletOf(reels) === "diamond" ? Math.min(wager, fullWager) : 0;
  const jackpotWon = Math.floor((fed * share) / fullWager);
  const payout = wager * multiplierOf(machine, reels) + jackpotWon;
  return { payout, jackpotWon, jackpot: fed - jackpotWon };
}

/** Every way that the reels can stop, with its weight. */
const everySpin = ({ symbols }: Machine): { reels: Reels; weight: number }[] =>
  SYMBOLS.flatMap((a) =>
    SYMBOLS.flatMap((b) =>
      SYMBOLS.map((c) => ({
        reels: [a, b, c] satisfies Reels,
        weight: symbols[a].weight * symbols[b].weight * symbols[c].weight,
      })),
    ),
  );

/** What a wager returns on average, as the exact fraction `returned / staked`. */
export function returnOf(
  machine: Machine,
  payoutOf = (reels: Reels): number => multiplierOf(machine, reels),
): { returned: number; staked: number } {
  const spins = everySpin(machine);
  return {
    returned: spins.reduce((sum, { reels, weight }) => sum + weight * payoutOf(reels), 0),
    staked: spins.reduce((sum, { weight }) => sum + weight, 0),
  };
}
