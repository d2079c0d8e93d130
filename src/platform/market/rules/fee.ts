/** Rounded down. It is worked in whole numbers, since 2.3% of 1,000 in floating point is under 23. */
export const feeOf = (price: number, percent: number): number =>
  Number((BigInt(price) * BigInt(Math.round(percent * 1e6))) / 100_000_000n);
