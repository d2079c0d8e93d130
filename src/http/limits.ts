import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { Refusal, SECOND } from "../engine/index.ts";

/** Counts a request, as one or as its weight, or refuses with `rate_limited`. */
export type Limit = (who: string, weight?: number) => Promise<void>;

/** A limit of 0 is no limit. Each process counts for itself. */
export function rateLimit(requests: number, seconds: number): Limit {
  if (requests === 0) return () => Promise.resolve();
  const limiter = new RateLimiterMemory({ points: requests, duration: seconds });
  return async (who, weight = 1) => {
    try {
      await limiter.consume(who, Math.min(weight, requests));
    } catch (error) {
      if (!(error instanceof RateLimiterRes)) throw error;
      const wait = Math.max(1, Math.ceil(error.msBeforeNext / SECOND));
      throw new Refusal("rate_limited", { wait });
    }
  };
}
