import { quickRecord } from "../../common/schemas.ts";
import type { Definitions } from "../content/definitions.ts";
import { BALANCE_LIMIT } from "../content/parts.ts";
import { defineStored, type Listing } from "./storage/documents.ts";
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
  schema: quickRecord<number>(
    (amount) => Number.isInteger(amount) && amount > 0 && amount <= BALANCE_LIMIT,
  ).meta({ type: "object" }),
  listings(balances, account, content) {
    const listings: Listing[] = [];
    const kind = kindOf(account);
    for (const currency in balances) {
      const board = content.boards.get(currency);
      if (board?.subject === kind) listings.push(boardList(board, balances[currency] as number));
    }
    return listings;
  },
});

/** An account's balances after one side of a transfer. Zeros are left out. */
export function post(balances: Balances, currency: string, change: number): Result<Balances> {
  const held = balances[currency] ?? 0;
  const after = held + change;
  if (after < 0) {
    return refuse("insufficient_funds", { currency, needed: -change, held, missing: -after });
  }
  if (after > BALANCE_LIMIT) return refuse("balance_limit", { currency, limit: BALANCE_LIMIT });
  const changed = { ...balances };
  if (after === 0) delete changed[currency];
  else changed[currency] = after;
  return ok(changed);
}

/** Every currency of the realm, with 0 for those that the account lacks. */
export function allBalances(content: Definitions, balances: Balances = {}): Record<string, number> {
  const all: Record<string, number> = {};
  for (const currency of content.currencies.keys()) all[currency] = balances[currency] ?? 0;
  return all;
}
