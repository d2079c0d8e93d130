const FIRST_WAIT_MS = 30_000;
const LONGEST_WAIT_MS = 3_600_000;

/** What a push service said. The status is 0 when it said nothing. */
export interface Answer {
  status: number;
  retryAfter?: string | null;
}

export type Verdict = { fate: "delivered" | "gone" | "rejected" } | { fate: "retry"; at: number };

/** `Retry-After` holds seconds or a date. */
function requestedMoment(header: string, now: number): number {
  return /^\d+$/.test(header) ? now + Number(header) * 1000 : Date.parse(header) || now;
}

export function judge({ status, retryAfter }: Answer, failures: number, now: number): Verdict {
  if (status >= 200 && status < 300) return { fate: "delivered" };
  if (status === 404 || status === 410) return { fate: "gone" };
  if (![0, 408, 429].includes(status) && status < 500) return { fate: "rejected" };
  const ours = now + Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS);
  return { fate: "retry", at: Math.max(ours, requestedMoment(retryAfter ?? "", now)) };
}
