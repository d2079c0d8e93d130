// A refill needs no timer. A player's subject stores when the running interval began, reads add what
// has come since, and the next transfer that touches the player enters that in the ledger.
import type { Definitions } from "../content/definitions.ts";
import { millisecondsOf } from "../content/durations.ts";
import type { Balances } from "./accounts.ts";
import type { Subject } from "./subjects.ts";

export interface RefillState {
  currency: string;
  /** What has come, and is not in the ledger yet. */
  due: number;
  /** When the running interval began. While the balance is full, none runs, and this is now. */
  since: number;
  /** When the next and the last unit come. Undefined while the balance is full. */
  nextAt?: number;
  fullAt?: number;
}

/** Each refilling currency of a player, given what the ledger says that they hold. */
export const refillsOf = (
  { currencies, refilling }: Definitions,
  player: Subject,
  stored: Balances,
  now: number,
): RefillState[] =>
  refilling.flatMap((currency) => {
    const refill = currencies.get(currency)?.refill;
    if (!refill) return [];
    const interval = millisecondsOf(refill.every);
    const began = Math.min(player.refilled?.[currency] ?? player.createdAt, now);
    const lacking = Math.max(0, refill.upTo - (stored[currency] ?? 0));
    const passed = Math.floor((now - began) / interval);
    const needed = Math.ceil(lacking / refill.amount);
    if (passed >= needed) return { currency, due: lacking, since: now };
    const since = began + passed * interval;
    const [nextAt, fullAt] = [since + interval, began + needed * interval];
    return { currency, due: passed * refill.amount, since, nextAt, fullAt };
  });
