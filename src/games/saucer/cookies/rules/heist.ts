import { chance, ok, refuse, type Random, type Result } from "guildhall/rules";
import { shareOf, type Share } from "./shares.ts";
import type { Attempt } from "./theft.ts";

export const APPROACHES = ["sneak", "hack", "smash"] as const;
export type Approach = (typeof APPROACHES)[number];

export interface HeistRules {
  readonly needs: number;
  readonly approaches: Readonly<Record<Approach, { chance: number; loot: Share; fine: Share }>>;
}

/** What a player holds, and what the vault has free. */
interface Purses {
  readonly held: number;
  readonly free: number;
}

export interface Plan {
  readonly approach: Approach;
  /** In percent. */
  readonly chance: number;
  readonly loot: number;
  readonly fine: number;
}

export function planHeist(rules: HeistRules, approach: Approach, { held, free }: Purses): Plan {
  const { chance, loot, fine } = rules.approaches[approach];
  return { approach, chance, loot: shareOf(free, loot), fine: shareOf(held, fine) };
}

export function attemptHeist(
  rules: HeistRules,
  approach: Approach,
  purses: Purses,
  random: Random,
): Result<Attempt> {
  if (purses.held < rules.needs) return refuse("too_few_cookies", { needs: rules.needs });
  const plan = planHeist(rules, approach, purses);
  if (plan.loot === 0) return refuse("vault_bare");
  const success = chance(random, plan.chance / 100);
  return ok({ success, amount: success ? plan.loot : plan.fine });
}
