import { ok, refuse, type Result } from "guildhall/rules";

/** What is known of a round when it is placed. None of it changes afterwards. */
export interface Facts {
  readonly round: number;
  readonly wager: number;
  /** Empty in a game with nothing to choose. */
  readonly bet: string;
  /** The player's cookies just before the wager. */
  readonly balance: number;
  readonly allIn: boolean;
  /** The round that this one runs back, or 0. */
  readonly replays: number;
  /** How many Run It Backs in a row this makes. */
  readonly chain: number;
  /** It runs back an All-In. */
  readonly allDay: boolean;
}

export type Stake = Pick<Facts, "wager" | "bet">;

export function factsOf(round: number, stake: Stake, balance: number, replayed?: Facts): Facts {
  return {
    round,
    wager: stake.wager,
    bet: stake.bet,
    balance,
    allIn: stake.wager === balance,
    replays: replayed?.round ?? 0,
    chain: replayed ? replayed.chain + 1 : 0,
    allDay: replayed?.allIn ?? false,
  };
}

/** The most that a wager could take from the free vault. It never falls as the wager grows. */
export type Risk = (wager: number) => number;

/** The largest wager, up to the one asked for, that the free vault covers. */
export function largestWager(risk: Risk, free: number, asked: number): number {
  let [covered, tooMuch] = [0, asked + 1];
  while (tooMuch - covered > 1) {
    const middle = covered + Math.floor((tooMuch - covered) / 2);
    if (risk(middle) <= free) covered = middle;
    else tooMuch = middle;
  }
  return covered;
}

/** The wager's risk, when the free vault covers it. */
export function cover(risk: Risk, free: number, wager: number, least: number): Result<number> {
  const needed = risk(wager);
  if (needed <= free) return ok(needed);
  const largest = largestWager(risk, free, wager);
  return refuse("vault_too_low", { maxWager: largest < least ? 0 : largest });
}

export interface VaultLimit {
  wagerPercent: number;
  winPercent: number;
  /** No wager up to this is limited. */
  exempt: number;
}

/**
 * The free vault that a wager calls for. The house's edge is small, so a vault that risks large
 * shares of itself is emptied by a run of luck sooner or later.
 */
export const withinLimit =
  (risk: Risk, { wagerPercent, winPercent, exempt }: VaultLimit): Risk =>
  (wager) => {
    const most = risk(wager);
    const whole = (part: number, percent: number): number => percent && (part * 100) / percent;
    return wager <= exempt
      ? most
      : Math.max(most, whole(most, winPercent), whole(wager, wagerPercent));
  };

export type Outcome = "win" | "push" | "loss";

export const outcomeOf = ({ wager, payout }: { wager: number; payout: number }): Outcome =>
  payout > wager ? "win" : payout < wager ? "loss" : "push";
