import type { CarriedForward } from "../../ledger/archive.ts";
import { isItemEntry } from "../../ledger/inventories.ts";
import type { Posting } from "../../ledger/storage/port.ts";
import { REWARD_REASON } from "../../progression/achievements.ts";
import type { Problem } from "./findings.ts";

/** As many as an audit lists. */
const PROBLEM_LIMIT = 200;

type Sums = Map<string, number>;

const add = (sums: Sums = new Map(), key: string, amount: number): Sums =>
  sums.set(key, (sums.get(key) ?? 0) + amount);

const sumsOf = (stored: Record<string, number> = {}): Sums => new Map(Object.entries(stored));

const storedOf = (sums: Sums): Record<string, number> =>
  Object.fromEntries([...sums].filter(([, amount]) => amount !== 0));

const mapValues = <From, To>(
  pairs: Iterable<[string, From]>,
  change: (value: From) => To,
): [string, To][] => Array.from(pairs, ([key, value]) => [key, change(value)]);

/**
 * What an account's entries add up to. The audit and the archive both add them up here, so that an
 * audit finds the same whether or not some were archived.
 */
export class Books {
  readonly balances: Sums;
  readonly rewards: Map<string, Sums>;
  lastEntry: number;
  #lastAt: number;
  readonly #stated: Sums;
  readonly #totals: Map<string, Sums>;
  readonly #problems: Problem[];

  constructor(from?: CarriedForward) {
    this.balances = sumsOf(from?.balances);
    this.rewards = new Map(mapValues(Object.entries(from?.rewards ?? {}), sumsOf));
    this.lastEntry = from?.lastEntry ?? 0;
    this.#lastAt = from?.lastAt ?? 0;
    this.#stated = sumsOf(from?.stated);
    this.#totals = new Map(mapValues(Object.entries(from?.totals ?? {}), sumsOf));
    this.#problems = [...(from?.problems ?? [])];
  }

  /** Adds the account's next entry, and reports what is wrong with it. */
  post(posting: Posting, report: (code: string, detail: string) => void): void {
    const { id, at, account, currency, amount, balance, reason } = posting;
    this.lastEntry = id;
    this.#lastAt = at;
    add(this.balances, currency, amount);
    if (balance !== (this.#stated.get(currency) ?? 0) + amount) {
      report("broken_chain", `Entry ${id} does not follow from the one before it in ${account}.`);
    }
    this.#stated.set(currency, balance ?? 0);
    if (!reason.startsWith(REWARD_REASON) || isItemEntry(posting)) return;
    const achievement = reason.slice(REWARD_REASON.length);
    const paid = this.rewards.get(achievement);
    if (amount > 0 && paid?.get(currency)) {
      report("paid_twice", `Entry ${id} pays ${account} for ${achievement} a second time.`);
    }
    this.rewards.set(achievement, add(paid, currency, amount));
  }

  /** As `post`, for an entry that is archived: what is wrong with it is kept for later audits. */
  carry(posting: Posting, isTotalled: boolean): void {
    this.post(posting, (code, detail) => {
      if (this.#problems.length < PROBLEM_LIMIT) this.#problems.push({ code, detail });
    });
    const { reason, currency, amount } = posting;
    if (isTotalled) this.#totals.set(reason, add(this.#totals.get(reason), currency, amount));
  }

  get carriedForward(): CarriedForward {
    return {
      lastEntry: this.lastEntry,
      lastAt: this.#lastAt,
      balances: storedOf(this.balances),
      stated: storedOf(this.#stated),
      rewards: Object.fromEntries(mapValues(this.rewards, storedOf)),
      totals: Object.fromEntries(mapValues(this.#totals, storedOf)),
      problems: this.#problems,
    };
  }
}
