import { between, chance, ok, refuse, type Random, type Result } from "guildhall/rules";
import { shareOf, type Share } from "./shares.ts";

export interface TheftRules {
  readonly needs: number;
  readonly chance: { even: number; perTenfold: number; least: number; most: number };
  readonly loot: { leastPercent: number; mostPercent: number; most: number };
  readonly fine: Share;
}

export interface Party {
  readonly held: number;
  readonly optedOut: boolean;
}

export interface Mark extends Party {
  readonly newcomer: boolean;
  /** The seconds that are left of the shield which a robbery gives. */
  readonly shield: number;
  /** The most that may still leave them for other players today. */
  readonly allowance: number;
}

/** How a theft or a heist ended: `amount` is the loot, or else the fine. */
export interface Attempt {
  readonly success: boolean;
  readonly amount: number;
}

/** The chance of a theft in percent, or why it cannot be tried. */
export function sizeUp(rules: TheftRules, thief: Party, mark: Mark): Result<number> {
  const { needs } = rules;
  if (thief.optedOut) return refuse("stealing_off");
  if (mark.optedOut) return refuse("target_opted_out");
  if (mark.newcomer) return refuse("target_too_new");
  if (mark.shield > 0) return refuse("target_shielded", { wait: mark.shield });
  if (mark.allowance === 0) return refuse("target_out_of_reach");
  if (thief.held < needs) return refuse("too_few_cookies", { needs });
  if (mark.held < needs) return refuse("target_too_poor", { needs });
  const { even, perTenfold, least, most } = rules.chance;
  const percent = even + perTenfold * Math.log10(mark.held / thief.held);
  return ok(Math.min(Math.max(percent, least), most));
}

export function attemptTheft(
  rules: TheftRules,
  thief: Party,
  mark: Mark,
  random: Random,
): Result<Attempt> {
  const odds = sizeUp(rules, thief, mark);
  if (!odds.ok) return odds;
  if (!chance(random, odds.value / 100)) {
    return ok({ success: false, amount: shareOf(thief.held, rules.fine) });
  }
  const { leastPercent, mostPercent, most } = rules.loot;
  const percent = between(random, leastPercent, mostPercent);
  const amount = shareOf(mark.held, { percent, most: Math.min(most, mark.allowance) });
  return ok({ success: true, amount });
}
