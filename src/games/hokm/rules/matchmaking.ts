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
 * Nobody is seated in a way that `mayPlay` refuses.
 */
export function nextParty<W extends Waiter>(
  waiting: readonly W[],
  { now, patience, spread }: Terms,
  mayPlay: (seating: BySeat<W | undefined>) => boolean = () => true,
): W[] | undefined {
  const ladder = [...waiting].sort(byRating);
  const top = ladder.findIndex(
    ({ rating }, index) =>
      rating - (ladder[index + 3]?.rating ?? -Infinity) <= spread &&
      mayPlay(seatParty(ladder.slice(index, index + 4))),
  );
  if (top >= 0) return ladder.slice(top, top + 4);

  const [oldest, ...others] = waiting;
  if (!oldest || now < oldest.since + patience) return undefined;
  const distance = ({ rating }: W): number => Math.abs(rating - oldest.rating);
  const party = [oldest];
  for (const next of others.sort((a, b) => distance(a) - distance(b))) {
    if (party.length < 4 && mayPlay(seatParty([...party, next]))) party.push(next);
  }
  return party;
}

/** The best and the worst play against the middle two. Seats left empty are for bots. */
export function seatParty<W extends Waiter>(party: readonly W[]): BySeat<W | undefined> {
  const [first, second, third, fourth] = [...party].sort(byRating);
  return [first, second, fourth, third];
}
