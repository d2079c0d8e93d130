import { ok, refuse, waitUntil, type Result } from "guildhall/rules";

/** How long a looser limit waits, so that it is never chosen in the heat of a losing run. */
const LOOSENING_MS = 24 * 60 * 60 * 1000;
export const LONGEST_EXCLUSION_DAYS = 1825;

/** What a player has asked to be held to. A limit of null is no limit. */
export interface Limits {
  readonly lossLimit: number | null;
  /** A looser limit, and when it takes over. */
  readonly next: { readonly lossLimit: number | null; readonly at: number } | null;
  readonly excludedUntil: number | null;
  /** When `excludedUntil` was set. */
  readonly excludedAt?: number;
}

export const NO_LIMITS: Limits = { lossLimit: null, next: null, excludedUntil: null };

export function inForce(limits: Limits, now: number): Limits {
  const { next, excludedUntil } = limits;
  return {
    ...limits,
    ...(next && next.at <= now && { lossLimit: next.lossLimit, next: null }),
    excludedUntil: excludedUntil !== null && excludedUntil > now ? excludedUntil : null,
  };
}

/** A tighter limit holds at once, and calls off a looser one that was waiting. */
export function withLossLimit(limits: Limits, lossLimit: number | null, now: number): Limits {
  if ((lossLimit ?? Infinity) <= (limits.lossLimit ?? Infinity)) {
    return { ...limits, lossLimit, next: null };
  }
  if (limits.next?.lossLimit === lossLimit) return limits;
  return { ...limits, next: { lossLimit, at: now + LOOSENING_MS } };
}

/** An exclusion only ever grows. */
export const withExclusion = (limits: Limits, until: number, now: number): Limits =>
  until > (limits.excludedUntil ?? 0)
    ? { ...limits, excludedUntil: until, excludedAt: now }
    : limits;

/** How much more may be put at risk today, after a net loss so far. */
export const roomLeft = ({ lossLimit }: Limits, lost: number): number =>
  lossLimit === null ? Infinity : Math.max(0, lossLimit - lost);

export function mayRisk(
  limits: Limits,
  amount: number,
  { lost, now, dayEndsAt }: { lost: number; now: number; dayEndsAt: number },
): Result<number> {
  if (limits.excludedUntil !== null)
    return refuse("self_excluded", waitUntil(limits.excludedUntil, now));
  const left = roomLeft(limits, lost);
  return amount > left ? refuse("loss_limit", { left, ...waitUntil(dayEndsAt, now) }) : ok(amount);
}
