import type { BySeat } from "./seats.ts";

export interface Waiter {
  rating: number;
  since: number;
}

export interface Terms {
  now: number;
  /** How long, in milliseconds, someone waits for people before bots will do. */
  patience: number;
  spread: number;
}

const byRating = (a: Waiter, b: Waiter): number => b.rating - a.rating;

/**
 * The next people to share a table, if any: four who are close in rating, or else whoever has
 * waited long enough, with up to three who are nearest to them. `waiting` is oldest first.
 */
export function nextParty<W extends Waiter>(
  waiting: readonly W[],
  { now, patience, spread }: Terms,
): W[] | undefined {
  const ladder = [...waiting].sort(byRating);
  const top = ladder.findIndex(
    ({ rating }, index) => rating - (ladder[index + 3]?.rating ?? -Infinity) <= spread,
  );
  if (top >= 0) return ladder.slice(top, top + 4);

  const [oldest] = waiting;
  if (!oldest || now < oldest.since + patience) return undefined;
  const distance = ({ rating }: W): number => Math.abs(rating - oldest.rating);
  return [...waiting].sort((a, b) => distance(a) - distance(b)).slice(0, 4);
}

/** The best and the worst play against the middle two. Seats left empty are for bots. */
export function seatParty<W extends Waiter>(party: readonly W[]): BySeat<W | undefined> {
  const [first, second, third, fourth] = [...party].sort(byRating);
  return [first, second, fourth, third];
}
