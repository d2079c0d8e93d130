import type { Port } from "./effects.ts";
import type { Outcome } from "./writer/idempotency.ts";

/** Hears what a process does, for its metrics. Every method is on a hot path. */
export interface Meter {
  /** A batch is over. Its commands and their outcomes are in the same order. */
  batch(
    realm: string,
    submissions: readonly { command: { name: string } }[],
    outcomes: readonly Outcome[],
  ): void;
  /** One attempt to deliver something outside. */
  delivery(realm: string, channel: "webhook" | "push" | "discord", arrived: boolean): void;
  /** A socket has opened, or with -1 closed. */
  socket(realm: string, change: 1 | -1): void;
}

export const METER: Port<Meter> = { name: "meter" };
