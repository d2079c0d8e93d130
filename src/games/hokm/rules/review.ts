// Judges a player's moves by the strong bot's search, from what the player could see at the time.

import { seededRandom, type Random } from "guildhall/rules";
import type { RoundRecord } from "./notation.ts";
import { positionsOf } from "./replay.ts";
import { seatToAct, type Move } from "./round.ts";
import { moveOf, optionOf, optionsOf, Search, type OnOutcome, type Option } from "./search.ts";
import type { Players, Seat } from "./seats.ts";
import { preferred, worthOf } from "./strong-bot.ts";
import { sightOf, type Sight } from "./view.ts";

/** The deals of one search resemble each other, so the noise is measured between separate searches. */
const DEALS_PER_SEARCH = 80;
/** About as much work as a live bot's move, which may have to wait for it. */
const SEARCHES_PER_BATCH = 4;
/**
 * The first searches find the bot's choice. More then measure the difference afresh, since the
 * choice owes part of its lead in the first ones to luck.
 */
const CHOOSING_SEARCHES = 8;
const MEASURING_SEARCHES = 32;
/** A mistake costs at least this many points, and this many standard errors. */
const LEAST_COST = 0.05;
const LEAST_ERRORS = 3;
const MISTAKES_SHOWN = 5;

/** A card or a trump call. `round` and `move` count from 0, as the record's lists do. */
export interface Decision {
  round: number;
  move: number;
  sight: Sight;
  played: Move;
}

export interface Verdict {
  best: Move;
  /** The points that the move gave away on average. Turning a won round into a lost one costs 2. */
  cost: number;
  /** The chance of taking the round, in percent. Null when every legal card came to the same. */
  chances: { played: number; best: number } | null;
  mistake: boolean;
}

interface Reviewed {
  players: Players;
  seat: Seat;
  /** The turns of the match that a bot played for someone, which are not theirs to answer for. */
  missed: readonly number[];
}

export function decisionsInRound(
  rounds: readonly RoundRecord[],
  round: number,
  { players, seat, missed }: Reviewed,
): Decision[] {
  const record = rounds[round] as RoundRecord;
  // Each deal takes a turn too.
  const firstTurn = rounds.slice(0, round).reduce((turn, { moves }) => turn + moves.length + 1, 1);
  return positionsOf(record, players).flatMap((position, move) => {
    const played = record.moves[move];
    if (!played || seatToAct(position) !== seat || missed.includes(firstTurn + move)) return [];
    if ("discard" in played || "keep" in played) return [];
    return { round, move, sight: sightOf(position, seat), played };
  });
}

export const decisionsOf = (rounds: readonly RoundRecord[], reviewed: Reviewed): Decision[] =>
  rounds.flatMap((_record, round) => decisionsInRound(rounds, round, reviewed));

/** How one option did in one search: two means, and a sum. */
interface Estimate {
  points: number;
  chance: number;
  worth: number;
}

function estimate(sight: Sight, options: Option[], random: Random): Estimate[] {
  const estimates = options.map(() => ({ points: 0, chance: 0, worth: 0 }));
  const add: OnOutcome = (index, points, loserTricks) => {
    const sums = estimates[index] as Estimate;
    sums.points += points / DEALS_PER_SEARCH;
    sums.chance += Number(points > 0) / DEALS_PER_SEARCH;
    sums.worth += worthOf(points, loserTricks);
  };
  const search = new Search(sight, options, random);
  for (let deal = 0; deal < DEALS_PER_SEARCH; deal++) search.sample(add);
  return estimates;
}

interface Batch {
  sight: Sight;
  options: Option[];
  seed: number;
}

/** What a worker thread runs. */
export function searchBatch({ sight, options, seed }: Batch): Estimate[][] {
  const random = seededRandom(seed);
  return Array.from({ length: SEARCHES_PER_BATCH }, () => estimate(sight, options, random));
}

const sum = (values: number[]): number => values.reduce((a, b) => a + b);
const mean = (values: number[]): number => sum(values) / values.length;

function standardError(values: number[]): number {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}

const figuresOf = (searches: Estimate[][], index: number, figure: keyof Estimate): number[] =>
  searches.map((estimates) => (estimates[index] as Estimate)[figure]);

function compare(searches: Estimate[][], played: number, best: number): Omit<Verdict, "best"> {
  const own = figuresOf(searches, played, "points");
  const costs = figuresOf(searches, best, "points").map((each, at) => each - (own[at] as number));
  const cost = mean(costs);
  const percent = (index: number): number =>
    Math.round(100 * mean(figuresOf(searches, index, "chance")));
  return {
    cost: Math.max(0, Math.round(100 * cost) / 100),
    chances: { played: percent(played), best: percent(best) },
    mistake: cost >= LEAST_COST && cost > LEAST_ERRORS * standardError(costs),
  };
}

/** The same decision always gets the same verdict. `run` says where its searches are made. */
export async function judge(
  { round, move, sight, played }: Decision,
  run: (batch: Batch) => Estimate[][] | Promise<Estimate[][]> = searchBatch,
): Promise<Verdict> {
  const options = optionsOf(sight);
  if (options.length === 1) return { best: played, cost: 0, chances: null, mistake: false };
  const own = options.findLastIndex((option) => option <= optionOf(played));

  let seed = 100 * (100 * round + move);
  async function search(among: Option[], count: number): Promise<Estimate[][]> {
    const searches: Estimate[][] = [];
    while (searches.length < count) {
      searches.push(...(await run({ sight, options: among, seed: seed++ })));
    }
    return searches;
  }

  const choosing = await search(options, CHOOSING_SEARCHES);
  const worths = options.map((_option, index) => sum(figuresOf(choosing, index, "worth")));
  const chosen = preferred(sight, options, worths);
  const pair = [options[own], options[chosen]] as [Option, Option];
  const best = chosen === own ? played : moveOf(sight, pair[1]);
  const rough = compare(choosing, own, chosen);
  if (rough.cost < LEAST_COST / 2) return { best, ...rough };
  return { best, ...compare(await search(pair, MEASURING_SEARCHES), 0, 1) };
}

/** The few costliest mistakes, the worst first. */
export const costliest = <T extends Verdict>(verdicts: readonly T[]): T[] =>
  verdicts
    .filter(({ mistake }) => mistake)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, MISTAKES_SHOWN);
