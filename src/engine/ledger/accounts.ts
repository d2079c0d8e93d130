import { z } from "zod";
import type { Definitions } from "../content/definitions.ts";
import { BALANCE_LIMIT } from "../content/parts.ts";
import { defineStored } from "./storage/documents.ts";
import { boardList } from "./leaderboards.ts";
import { ok, refuse, type Result } from "../../common/refusal.ts";
import { kindOf } from "./subjects.ts";

/**
 * Where money comes from and goes back to. Its balance is minus the sum of all others, so it is
 * not stored: it could outgrow a safe integer, and every grant would write it.
 */
export const MINT = "mint";

export type Balances = Readonly<Record<string, number>>;

export interface Transfer {
  from: string;
  to: string;
  currency: string;
  /** A whole number. A transfer of 0 does nothing. */
  amount: number;
  /** Such as `hunt` or `purchase:picture7`. The message `reason.<first part>` puts it in words. */
  reason: string;
  /** A person's own words. They stay apart from the reason, which the audit trusts. */
  note?: string;
}

export const accounts = defineStored<Balances>({
  kind: "account",
  version: 1,
  schema: z.record(z.string(), z.int().positive().max(BALANCE_LIMIT)),
  listings: (balances, account, content) =>
    Object.entries(balances).flatMap(([currency, amount]) => {
      const board = content.boards.get(currency);
      return board?.subject === kindOf(account) ? [boardList(board, amount)] : [];
    }),
});

/** An account's balances after one side of a transfer. Zeros are left out. */
export function post(balances: Balances, currency: string, change: number): Result<Balances> {
  const { [currency]: held = 0, ...others } = balances;
  const after = held + change;
  if (after < 0) {
    return refuse("insufficient_funds", { currency, needed: -change, held, missing: -after });
  }
  if (after > BALANCE_LIMIT) return refuse("balance_limit", { currency, limit: BALANCE_LIMIT });
  return ok(after === 0 ? others : { ...others, [currency]: after });
}

/** Every currency of the realm, with 0 for those that the account lacks. */
export function allBalances(content: Definitions, balances: Balances = {}): Record<string, number> {
  const all: Record<string, number> = {};
  for (const currency of content.currencies.keys()) all[currency] = balances[currency] ?? 0;
  return all;
}
