import { ok, pick, type Random, type Result } from "guildhall/rules";
import { DECK, shuffled, suitOf, type Card, type Suit } from "./cards.ts";
import { readCards, writeDeal, writeMove } from "./notation.ts";
import { deal, moveInRound, resultOf, stageOf, STAGES } from "./round.ts";
import type { Move, Round, RoundResult } from "./round.ts";
import { byTeam, seatAfter, seatsOf, teamOf } from "./seats.ts";
import type { ByTeam, Players, Seat, Team } from "./seats.ts";

export const FULL_MATCH = 7;
export const TARGETS = [3, 5, FULL_MATCH] as const;

export const PHASES = [...STAGES, "round_over", "over"] as const;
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
  /** Every round so far, in notation. A match that an earlier release began has none. */
  record?: string[];
  /** Decks in notation. With them, a match has exactly these rounds, and each seat is hakem in turn. */
  decks?: string[];
}

function firstRound(deck: Card[], hakem: Seat, players: Players): Omit<Match, "target" | "draw"> {
  const round = deal(deck, hakem, players);
  return { turn: 1, results: [], round, record: [writeDeal(deck, hakem)] };
}

export function startMatch(target: number, random: Random, players: Players = 4): Match {
  const from = pick(random, seatsOf(players));
  const drawn = shuffled(random, DECK);
  const count = drawn.findIndex((card) => card.startsWith("A")) + 1;
  const suit = suitOf(drawn[count - 1] as Card);
  const first = firstRound(shuffled(random, DECK), seatAfter(from, count - 1, players), players);
  return { target, draw: { from, count, suit }, ...first };
}

/** It has no target, and no draw for the first hakem. */
export const startFixedMatch = (decks: string[]): Match => ({
  target: 0,
  draw: { from: 0, count: 0, suit: "S" },
  decks,
  ...firstRound(readCards(decks[0] as string), 0, 4),
});

export const scoreOf = ({ results }: Match): ByTeam =>
  byTeam((team) =>
    results.reduce((sum, { winner, points }) => sum + (winner === team ? points : 0), 0),
  );

/** Level points after fixed rounds go to team 0. */
export function winnerOf(match: Match): Team | null {
  const score = scoreOf(match);
  if (match.decks) {
    if (match.results.length < match.decks.length) return null;
    return score[0] >= score[1] ? 0 : 1;
  }
  const team = score.findIndex((points) => points >= match.target);
  return team < 0 ? null : (team as Team);
}

export function phaseOf(match: Match): Phase {
  if (winnerOf(match) !== null) return "over";
  if (resultOf(match.round)) return "round_over";
  return stageOf(match.round);
}

export function makeMove(match: Match, seat: Seat, move: Move): Result<Match> {
  const moved = moveInRound(match.round, seat, move);
  if (!moved.ok) return moved;
  const result = resultOf(moved.value);
  const results = result ? [...match.results, result] : match.results;
  const record = match.record?.with(-1, `${match.record.at(-1)}${writeMove(move)}`);
  return ok({ ...match, turn: match.turn + 1, round: moved.value, results, record });
}

/** Follows the phase `round_over`. */
export function dealNextRound(match: Match, random: Random): Match {
  const result = resultOf(match.round);
  if (!result || winnerOf(match) !== null) throw new Error("No round is due to be dealt");
  const { players } = match.round;
  const fixed = match.decks?.[match.results.length];
  const stays = !fixed && result.winner === teamOf(result.hakem);
  const hakem = stays ? result.hakem : seatAfter(result.hakem, 1, players);
  const deck = fixed ? readCards(fixed) : shuffled(random, DECK);
  const record = match.record && [...match.record, writeDeal(deck, hakem)];
  return { ...match, turn: match.turn + 1, round: deal(deck, hakem, players), record };
}
