// Measures the Hokm bots' strength and time per move over mirrored deals.
// Run: npx tsx bench/hokm.ts [duel] [pairs]. docs/contributors/games.md explains the method.
import { compileContent, seededRandom, settingsOf, unwrap } from "../src/engine/index.ts";
import type { Random } from "../src/engine/index.ts";
import { DECK, shuffled } from "../src/games/hokm/rules/cards.ts";
import * as matches from "../src/games/hokm/rules/match.ts";
import { ordinaryMove } from "../src/games/hokm/rules/ordinary-bot.ts";
import * as rounds from "../src/games/hokm/rules/round.ts";
import { teamOf, type Players, type Team } from "../src/games/hokm/rules/seats.ts";
import { strongMove } from "../src/games/hokm/rules/strong-bot.ts";
import { sightOf } from "../src/games/hokm/rules/view.ts";
import { hokmSettings } from "../src/games/hokm/settings.ts";
import { builtInFeatures } from "../src/features.ts";
import { randomMove } from "./support/hokm-matches.ts";

/** The bots were tuned on lower seeds than these. */
const FIRST_SEED = 100_000;
const { samples } = settingsOf(compileContent(builtInFeatures), hokmSettings);

type Bot = (round: rounds.Round, random: Random) => rounds.Move;

const milliseconds: number[] = [];

const searching =
  (count: number): Bot =>
  (round, random) => {
    const sight = sightOf(round, rounds.seatToAct(round));
    const start = process.cpuUsage();
    const move = strongMove({ sight, samples: count, seed: Math.floor(random() * 2 ** 31) });
    const { user, system } = process.cpuUsage(start);
    milliseconds.push((user + system) / 1000);
    return move;
  };

const strong = searching(samples.strong);
const skilled = searching(samples.skilled);
const ordinary: Bot = (round) => ordinaryMove(sightOf(round, rounds.seatToAct(round)));
const careless: Bot = randomMove;

/** Plays the cards of a seed with a pair of bots in each team, and says which team won. */
type Game = (seed: number, pairs: readonly [Bot, Bot]) => Team;

const roundOf =
  (players: Players): Game =>
  (seed, pairs) => {
    const random = seededRandom(-seed);
    let round = rounds.deal(shuffled(seededRandom(seed), DECK), 0, players);
    for (;;) {
      const result = rounds.resultOf(round);
      if (result) return result.winner;
      const seat = rounds.seatToAct(round);
      round = unwrap(rounds.moveInRound(round, seat, pairs[teamOf(seat)](round, random)));
    }
  };

const [oneRound, twoPlayerRound] = [roundOf(4), roundOf(2)];

const oneMatch: Game = (seed, pairs) => {
  const [dealer, random] = [seededRandom(seed), seededRandom(-seed)];
  let match = matches.startMatch(matches.FULL_MATCH, dealer);
  for (;;) {
    const winner = matches.winnerOf(match);
    if (winner !== null) return winner;
    if (matches.phaseOf(match) === "round_over") match = matches.dealNextRound(match, dealer);
    const seat = rounds.seatToAct(match.round);
    match = unwrap(matches.makeMove(match, seat, pairs[teamOf(seat)](match.round, random)));
  }
};

/** The share that one pair wins of the same cards, played once from each side. */
const mirrored =
  (game: Game, ours: Bot, theirs: Bot) =>
  (seed: number): number =>
    (1 - game(seed, [ours, theirs]) + game(seed, [theirs, ours])) / 2;

const hakemsShare =
  (bot: Bot) =>
  (seed: number): number =>
    1 - oneRound(seed, [bot, bot]);

const DUELS: Record<string, [what: string, trials: number, trial: (seed: number) => number]> = {
  random: ["strong against random, rounds", 600, mirrored(oneRound, strong, careless)],
  ordinary: ["strong against ordinary, matches", 80, mirrored(oneMatch, strong, ordinary)],
  skilled: ["skilled against ordinary, matches", 100, mirrored(oneMatch, skilled, ordinary)],
  baseline: ["ordinary against random, rounds", 5000, mirrored(oneRound, ordinary, careless)],
  two_random: [
    "two players, strong against random, rounds",
    300,
    mirrored(twoPlayerRound, strong, careless),
  ],
  two_baseline: [
    "two players, ordinary against random, rounds",
    3000,
    mirrored(twoPlayerRound, ordinary, careless),
  ],
  two_ordinary: [
    "two players, strong against ordinary, rounds",
    500,
    mirrored(twoPlayerRound, strong, ordinary),
  ],
  hakem: ["hakem's team among ordinary bots, rounds", 10_000, hakemsShare(ordinary)],
  hakem_skilled: ["hakem's team among skilled bots, rounds", 1500, hakemsShare(skilled)],
};

function report(what: string, shares: number[]): void {
  const { length } = shares;
  const mean = shares.reduce((sum, share) => sum + share) / length;
  const variance = shares.reduce((sum, share) => sum + (share - mean) ** 2, 0) / (length - 1);
  const margin = 1.96 * Math.sqrt(variance / length);
  console.log(
    `${what}: ${(100 * mean).toFixed(1)}% ± ${(100 * margin).toFixed(1)} (n = ${length})`,
  );

  const times = milliseconds.splice(0).sort((a, b) => a - b);
  if (times.length === 0) return;
  const at = (share: number): string =>
    (times[Math.floor(share * (times.length - 1))] ?? 0).toFixed(1);
  console.log(
    `  CPU ms a move: median ${at(0.5)}, p99 ${at(0.99)}, most ${at(1)} (n = ${times.length})`,
  );
}

const [chosen, trials] = process.argv.slice(2);
for (const name of chosen?.split(",") ?? Object.keys(DUELS)) {
  const duel = DUELS[name];
  if (!duel) throw new Error(`The duels are ${Object.keys(DUELS).join(", ")}`);
  const [what, usual, trial] = duel;
  const length = Number(trials ?? usual);
  report(
    what,
    Array.from({ length }, (_trial, index) => trial(FIRST_SEED + index)),
  );
}
