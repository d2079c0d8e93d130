import type { Bundle } from "guildhall/sdk";

/** Players on one score. They fill the places from `rank` on. */
export interface Tie {
  rank: number;
  size: number;
}

function poolOf(
  prizes: readonly Bundle[],
  { rank, size }: Tie,
): Map<string, { min: bigint; max: bigint }> {
  const pool = new Map<string, { min: bigint; max: bigint }>();
  for (const prize of prizes.slice(rank - 1, rank - 1 + size)) {
    for (const [part, amount] of Object.entries(prize)) {
      const { min, max } = typeof amount === "number" ? { min: amount, max: amount } : amount;
      const sum = pool.get(part) ?? { min: 0n, max: 0n };
      pool.set(part, { min: sum.min + BigInt(min), max: sum.max + BigInt(max) });
    }
  }
  return pool;
}

/**
 * What each player of a tie gets: the prizes of the places that they fill, split evenly and
 * rounded down. That goes for items, rolls and both ends of a range too, so a board never pays more
 * than it declares, however many tie.
 */
export function shareOf(prizes: readonly Bundle[], tie: Tie): Bundle {
  const { size } = tie;
  const share: Record<string, Bundle[string]> = {};
  for (const [part, sum] of poolOf(prizes, tie)) {
    const [min, max] = [Number(sum.min / BigInt(size)), Number(sum.max / BigInt(size))];
    if (max > 0) share[part] = min === max ? max : { min, max };
  }
  return share;
}

/** What the rounding leaves over, of the parts that `isHandedOut` names and that are no range. */
export const remainderOf = (
  prizes: readonly Bundle[],
  tie: Tie,
  isHandedOut: (part: string) => boolean,
): Record<string, number> =>
  Object.fromEntries(
    [...poolOf(prizes, tie)]
      .filter(([part, { min, max }]) => isHandedOut(part) && min === max)
      .map(([part, { max }]) => [part, Number(max % BigInt(tie.size))]),
  );

export interface PrizeRange {
  from: number;
  to: number;
  gives: Bundle;
}

/** Joins neighbouring places that win the same, and leaves out those that win nothing. */
export function groupPlaces(prizes: readonly Bundle[]): PrizeRange[] {
  const ranges: PrizeRange[] = [];
  for (const [index, gives] of prizes.entries()) {
    const last = ranges.at(-1);
    if (last && JSON.stringify(last.gives) === JSON.stringify(gives)) last.to++;
    else ranges.push({ from: index + 1, to: index + 1, gives });
  }
  return ranges.filter(({ gives }) => Object.values(gives).some((amount) => amount !== 0));
}
