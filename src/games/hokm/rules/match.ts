import { ok, pick, type Random, type Result } from "guildhall/rules";
import { DECK, shuffled, suitOf, type Card, type Suit } from "./cards.ts";
import { deal, moveInRound, resultOf, type Move, type Round, type RoundResult } from "./round.ts";
import { byTeam, seatAfter, SEATS, teamOf, type ByTeam, type Seat, type Team } from "./seats.ts";

export const FULL_MATCH = 7;
export const TARGETS = [3, 5, FULL_MATCH] as const;

export const PHASES = ["trump", "play", "round_over", "over"] as const;
export type Phase = (typeof PHASES)[number];

export interface Match {
  /** The points that win. */
  target: number;
  /** Rises with every move and every deal. */
  turn: number;
  /** How the first hakem was found: `count` cards went round from a seat, up to the ace of `suit`. */
  draw: { from: Seat; count: number; suit: Suit };
  results: RoundResult[];
  round: Round;
}

export function startMatch(target: number, random: Random): Match {
  const from = pick(random, SEATS);
  const drawn = shuffled(random, DECK);
  const count = drawn.findIndex((card) => card.startsWith("A")) + 1;
  const suit = suitOf(drawn[count - 1] as Card);
  const round = deal(shuffled(random, DECK), seatAfter(from, count - 1));
  return { target, turn: 1, draw: { from, count, suit }, results: [], round };
}

export const scoreOf = ({ results }: Match): ByTeam =>
  byTeam((team) =>
    results.reduce((sum, { winner, points }) => sum + (winner === team ? points : 0), 0),
  );

export function winnerOf(match: Match): Team | null {
  const team = scoreOf(match).findIndex((points) => points >= match.target);
  return team < 0 ? null : (team as Team);
}

export function phaseOf(match: Match): Phase {
  if (winnerOf(match) !== null) return "over";
  if (resultOf(match.round)) return "round_over";
  return match.round.trump ? "play" : "trump";
}

export function makeMove(match: Match, seat: Seat, move: Move): Result<Match> {
  const moved = moveInRound(match.round, seat, move);
  if (!moved.ok) return moved;
  const result = resultOf(moved.value);
  const results = result ? [...match.results, result] : match.results;
  return ok({ ...match, turn: match.turn + 1, round: moved.value, results });
}

/** Follows the phase `round_over`. */
export function dealNextRound(match: Match, random: Random): Match {
  const result = resultOf(match.round);
  if (!result || winnerOf(match) !== null) throw new Error("No round is due to be dealt");
  const hakem = result.winner === teamOf(result.hakem) ? result.hakem : seatAfter(result.hakem);
  return { ...match, turn: match.turn + 1, round: deal(shuffled(random, DECK), hakem) };
}
