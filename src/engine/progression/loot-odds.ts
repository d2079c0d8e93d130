// A table's pity counters form a Markov chain, whose steps are taken by the roller's own functions.
// Its stationary distribution gives each drop's share of all rolls in the long run.
import type { LootTable } from "../content/economy-index.ts";
import { dueDrop, missesAfter, type Misses } from "./loot.ts";

export interface Odds {
  /** Of one roll that pity does not force. */
  chance: number;
  /** The share of all rolls in the long run, with pity. */
  overall: number;
}

const TOLERANCE = 1e-13;
/** Only a table whose pity drops almost never come by chance takes this long to settle. */
const WORK_LIMIT = 2e8;

/** From just after one pity drop to the next: where that leads, and the rolls that it takes. */
interface Run {
  /** Pairs of the next run's index and the chance of getting there. */
  next: [run: number, chance: number][];
  /** The expected number of unforced rolls. */
  free: number;
  /** The drop that is forced if chance brings none first, and the chance of that. */
  forced: [place: number, chance: number];
}

function listRuns(table: LootTable, chances: number[]): Run[] {
  const pitied = [...chances.keys()].filter((place) => table.drops[place]?.pity);
  const ordinary = 1 - pitied.reduce((sum, place) => sum + (chances[place] ?? 0), 0);
  // Only the drops with pity matter to the chain, and a table may have many others.
  const chain = { ...table, drops: pitied.flatMap((place) => table.drops[place] ?? []) };
  const starts: Misses[] = [{}];
  const indexes = new Map<string, number>();
  function indexOf(misses: Misses): number {
    const key = Object.values(misses).join();
    if (!indexes.has(key)) indexes.set(key, starts.push(misses) - 1);
    return indexes.get(key) as number;
  }

  const runs: Run[] = [];
  for (let misses of starts) {
    const next: Run["next"] = [];
    let [reached, free] = [1, 0];
    let due = dueDrop(chain, misses);
    for (; due === undefined; due = dueDrop(chain, misses)) {
      free += reached;
      for (const [hit, place] of pitied.entries()) {
        next.push([indexOf(missesAfter(chain, misses, hit)), reached * (chances[place] ?? 0)]);
      }
      reached *= ordinary;
      misses = missesAfter(chain, misses, -1);
    }
    next.push([indexOf(missesAfter(chain, misses, due)), reached]);
    runs.push({ next, free, forced: [pitied[due] as number, reached] });
  }
  return runs;
}

/** How often each run occurs. Half of each share stays put, so that a cycle settles too. */
function sharesOf(runs: Run[]): Float64Array {
  const steps = runs.reduce((sum, { next }) => sum + next.length, 0);
  let shares = new Float64Array(runs.length).fill(1 / runs.length);
  for (let [work, change] = [0, 1]; change > TOLERANCE && work < WORK_LIMIT; work += steps) {
    const after = shares.map((share) => share / 2);
    for (const [index, { next }] of runs.entries()) {
      const moving = (shares[index] as number) / 2;
      for (const [to, chance] of next) (after[to] as number) += moving * chance;
    }
    change = after.reduce((sum, share, at) => sum + Math.abs(share - (shares[at] as number)), 0);
    shares = after;
  }
  return shares;
}

function computeOdds(table: LootTable): Odds[] {
  const total = table.drops.reduce((sum, { weight }) => sum + weight, 0);
  const chances = table.drops.map(({ weight }) => weight / total);
  if (!table.drops.some(({ pity }) => pity)) {
    return chances.map((chance) => ({ chance, overall: chance }));
  }

  const runs = listRuns(table, chances);
  const forced = chances.map(() => 0);
  let free = 0;
  for (const [index, share] of sharesOf(runs).entries()) {
    const {
      free: rolls,
      forced: [place, chance],
    } = runs[index] as Run;
    free += share * rolls;
    (forced[place] as number) += share * chance;
  }
  const rolls = forced.reduce((sum, each) => sum + each, free);
  return chances.map((chance, at) => ({
    chance,
    overall: (free * chance + (forced[at] as number)) / rolls,
  }));
}

const known = new WeakMap<LootTable["drops"], Odds[]>();

/** The odds of each drop, in the table's order. */
export function oddsOf(table: LootTable): Odds[] {
  if (!known.has(table.drops)) known.set(table.drops, computeOdds(table));
  return known.get(table.drops) as Odds[];
}
