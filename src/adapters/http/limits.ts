import ipaddr from "ipaddr.js";
import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { Refusal, SECOND } from "../../engine/index.ts";

/** Counts a request, as one or as its weight, or refuses with `rate_limited`. */
export type Limit = (who: string, weight?: number) => Promise<void>;

export const rateLimited = ({ msBeforeNext }: RateLimiterRes): Refusal =>
  new Refusal("rate_limited", { wait: Math.max(1, Math.ceil(msBeforeNext / SECOND)) });

/** A limit of 0 is no limit. Each process counts for itself. */
export function rateLimit(requests: number, seconds: number): Limit {
  if (requests === 0) return () => Promise.resolve();
  const limiter = new RateLimiterMemory({ points: requests, duration: seconds });
  return async (who, weight = 1) => {
    try {
      await limiter.consume(who, Math.min(weight, requests));
    } catch (error) {
      throw error instanceof RateLimiterRes ? rateLimited(error) : error;
    }
  };
}

/** What a limit by address counts under. One IPv6 subscriber has a whole /64 to choose from. */
export function networkOf(address: string): string {
  if (!address.includes(":") || !ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6
    ? `${parsed.parts.slice(0, 4).join(":")}/64`
    : parsed.toString();
}
