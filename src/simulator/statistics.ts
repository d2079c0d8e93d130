import { PLAYER_KINDS, type PlayerKind } from "../engine/index.ts";

export const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);

const ascending = (values: readonly number[]): number[] => values.toSorted((a, b) => a - b);

/** The least value that half are at or under. Null when there is none, or it is infinite. */
export function median(values: readonly number[]): number | null {
  const middle = ascending(values)[Math.ceil(values.length / 2) - 1];
  return middle === undefined || middle === Infinity ? null : middle;
}

export function gini(balances: readonly number[]): number {
  const { length } = balances;
  const weighted = sum(ascending(balances).map((held, place) => (2 * place + 1 - length) * held));
  return weighted / (length * sum(balances)) || 0;
}

export const richestTenth = (balances: readonly number[]): number =>
  sum(ascending(balances).slice(-Math.ceil(balances.length / 10))) / sum(balances) || 0;

export const byKind = <T>(make: (kind: PlayerKind) => T): Record<PlayerKind, T> =>
  Object.fromEntries(PLAYER_KINDS.map((kind) => [kind, make(kind)])) as Record<PlayerKind, T>;
