/** What one cash counts for, in the built-in items' prices and in sales. */
export const COINS_PER_CASH = 200;
