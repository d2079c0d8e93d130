/** Besides 5xx. Microsoft's service says "too many" with 406. */
const PASSING = [0, 406, 408, 429];
const FIRST_WAIT_MS = 30_000;
const LONGEST_WAIT_MS = 3_600_000;

/** What a push service said. The status is 0 when it said nothing. */
export interface Answer {
  status: number;
  /** The moment that it asks to be left alone until. */
  retryAt?: number;
  /** The service's own words for a failure, such as Apple's `BadJwtToken`. */
  reason?: string;
}

export type Verdict = { fate: "delivered" | "gone" | "rejected" } | { fate: "retry"; at: number };

export function judge({ status, retryAt = 0 }: Answer, failures: number, now: number): Verdict {
  if (status >= 200 && status < 300) return { fate: "delivered" };
  if (status === 404 || status === 410) return { fate: "gone" };
  if (!PASSING.includes(status) && status < 500) return { fate: "rejected" };
  const ours = now + Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS);
  return { fate: "retry", at: Math.max(ours, retryAt) };
}
