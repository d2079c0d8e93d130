/** A giver who has given nothing for this many days is forgotten. */
export const FUNNEL_DAYS = 30;
/** It takes this many feeders to make a funnel. */
export const LEAST_FEEDERS = 3;
/** Anyone may be sent gifts by a whole realm, so only the largest givers are kept. */
const GIVERS_KEPT = 100;

/** What one account has given to one other, in one currency. */
export interface Giver {
  account: string;
  amount: number;
  gifts: number;
  /** What it still held after its last gift. */
  kept: number;
  /** The day of that gift. */
  day: number;
}

export const isRecent = ({ day }: Giver, today: number): boolean => today - day < FUNNEL_DAYS;

/** Adding the gifts up means that splitting one into many hides nothing. */
export const isFeeder = ({ amount, kept }: Giver): boolean => amount >= kept;

export const joinGifts = (earlier: Giver | undefined, later: Giver): Giver =>
  earlier && isRecent(earlier, later.day)
    ? { ...later, amount: earlier.amount + later.amount, gifts: earlier.gifts + later.gifts }
    : later;

/** One player's givers after more gifts: feeders first, and among them the largest. */
export function withGifts(known: readonly Giver[], more: readonly Giver[]): Giver[] {
  const all = new Map(known.map((giver) => [giver.account, giver]));
  for (const giver of more) all.set(giver.account, joinGifts(all.get(giver.account), giver));
  const today = Math.max(...more.map(({ day }) => day));
  return [...all.values()]
    .filter((giver) => isRecent(giver, today))
    .sort((a, b) => Number(isFeeder(b)) - Number(isFeeder(a)) || b.amount - a.amount)
    .slice(0, GIVERS_KEPT);
}

/** The last day on which enough feeders gave recently. Undefined when there are too few. */
export function lastsUntil(givers: readonly Giver[]): number | undefined {
  const days = givers.filter(isFeeder).map(({ day }) => day);
  const deciding = days.sort((a, b) => b - a)[LEAST_FEEDERS - 1];
  return deciding === undefined ? undefined : deciding + FUNNEL_DAYS - 1;
}
