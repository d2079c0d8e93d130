import type { Stats } from "./fight.ts";

export const BUILDS = ["fierce", "sturdy", "swift", "even"] as const;
export type Build = (typeof BUILDS)[number];

export const TACTICS = ["rush", "brace", "flank"] as const;
export type Tactic = (typeof TACTICS)[number];

export const MATCHUPS: Record<Tactic, { beats: Build; losesTo: Build }> = {
  rush: { beats: "swift", losesTo: "sturdy" },
  brace: { beats: "fierce", losesTo: "swift" },
  flank: { beats: "sturdy", losesTo: "fierce" },
};

/** What a player decides before a battle. With neither, the battle is automatic. */
export interface Plan {
  tactic?: Tactic;
  /** The place of the foe to strike first, from 1. */
  target?: number;
}

/** How far a stat must be ahead of the weakest to give the animal its build. */
const STANDS_OUT = 1.2;

/** It follows from a kind's own stats, so that an owner's animals have a build too. */
export function buildOf({ attack, defence, speed }: Stats): Build {
  // An even animal has twice as much attack as defence or speed.
  const stats = [attack / 2, defence, speed];
  const best = Math.max(...stats);
  return best < STANDS_OUT * Math.min(...stats) ? "even" : (BUILDS[stats.indexOf(best)] as Build);
}

/** 1 if the tactic beats the build, -1 if it loses to it, and otherwise 0. */
export function edgeOf(tactic: Tactic | undefined, build: Build): number {
  if (!tactic) return 0;
  const { beats, losesTo } = MATCHUPS[tactic];
  return Number(build === beats) - Number(build === losesTo);
}

/** The place, from 0, of the fighter that hits hardest for its health. */
function greatestThreat(team: readonly Stats[]): number {
  const threats = team.map(({ attack, health }) => attack / health);
  return threats.indexOf(Math.max(...threats));
}

/**
 * Who is ganged up on, by their numbers in the fight. The foes answer a target with one of their
 * own, so that only a good one is worth naming.
 */
export const marksOf = (ours: readonly Stats[], target: number | undefined): number[] =>
  target === undefined ? [] : [greatestThreat(ours), ours.length + target - 1];

/**
 * The advice that players are given, for simulated ones to follow: the tactic that beats the most
 * foes, and first the foe that hits hardest for its health.
 */
export function advisedPlan(foes: readonly (Stats & { build: Build })[]): Required<Plan> {
  const worth = (tactic: Tactic): number =>
    foes.reduce((sum, { build }) => sum + edgeOf(tactic, build), 0);
  return {
    tactic: TACTICS.reduce((best, each) => (worth(each) > worth(best) ? each : best)),
    target: greatestThreat(foes) + 1,
  };
}
