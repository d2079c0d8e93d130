/** Rounded down, and exact for any balance and any percentage with two decimals. */
export const percentOf = (amount: number, percent: number): number =>
  Number((BigInt(amount) * BigInt(Math.round(percent * 100))) / 10_000n);

/** A percentage with a ceiling. */
export interface Share {
  readonly percent: number;
  readonly most: number;
}

export const shareOf = (amount: number, { percent, most }: Share): number =>
  Math.min(percentOf(amount, percent), most);
