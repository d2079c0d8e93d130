type Money = Readonly<Record<string, number>>;

/** Players on one score. They fill the places from `rank` on. */
export interface Tie {
  rank: number;
  size: number;
}

/**
 * What each player of a tie gets: the prizes of the places that they fill, split evenly and
 * rounded down. So a board never pays more than it declares, however many tie.
 */
export function shareOf(prizes: readonly Money[], { rank, size }: Tie): Money {
  const pool = new Map<string, bigint>();
  for (const prize of prizes.slice(rank - 1, rank - 1 + size)) {
    for (const [currency, amount] of Object.entries(prize)) {
      pool.set(currency, (pool.get(currency) ?? 0n) + BigInt(amount));
    }
  }
  const shares = [...pool].map(
    ([currency, sum]) => [currency, Number(sum / BigInt(size))] as const,
  );
  return Object.fromEntries(shares.filter(([, amount]) => amount > 0));
}
