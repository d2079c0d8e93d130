import { sorted, type Card, type Suit } from "./cards.ts";
import { phaseOf, scoreOf, winnerOf, type Match, type Phase } from "./match.ts";
import { legalCards, resultOf, seatToAct, tricksOf } from "./round.ts";
import type { Round, RoundResult, Trick } from "./round.ts";
import { bySeat, partnerOf, seatAfter } from "./seats.ts";
import type { BySeat, ByTeam, Seat, Team } from "./seats.ts";

export interface Play {
  seat: Seat;
  card: Card;
}

/** A match as one seat is shown it. Seats and teams keep their own numbers for every viewer. */
export interface SeatView {
  seat: Seat;
  turn: number;
  phase: Phase;
  toAct: Seat | null;
  target: number;
  score: ByTeam;
  /** From 1. */
  round: number;
  draw: Match["draw"];
  hakem: Seat;
  trump: Suit | null;
  hand: Card[];
  /** Empty unless it is this seat's turn to play a card. */
  legal: Card[];
  cardsLeft: BySeat<number>;
  tricks: ByTeam;
  trick: Play[];
  lastTrick: { plays: Play[]; winner: Seat } | null;
  /** Set from a round's last card until the next deal. */
  roundResult: RoundResult | null;
  winner: Team | null;
}

/** All that a bot decides from: its own hand, and what everyone at the table has seen. */
export interface Sight {
  seat: Seat;
  hakem: Seat;
  trump: Suit | null;
  hand: Card[];
  /** This round's cards, in the order played. */
  played: Card[];
}

/** The hakem's partner may not look until trump is named. */
const handOf = (round: Round, seat: Seat): Card[] =>
  !round.trump && seat === partnerOf(round.hakem) ? [] : sorted(round.hands[seat]);

const playsOf = ({ leader, cards }: Trick): Play[] =>
  cards.map((card, index) => ({ seat: seatAfter(leader, index), card }));

export function seatView(match: Match, seat: Seat): SeatView {
  const { round } = match;
  const phase = phaseOf(match);
  const roundResult = resultOf(round);
  const toAct = roundResult ? null : seatToAct(round);
  const hand = handOf(round, seat);
  const last = round.taken.at(-1);
  return {
    seat,
    turn: match.turn,
    phase,
    toAct,
    target: match.target,
    score: scoreOf(match),
    round: match.results.length + (roundResult ? 0 : 1),
    draw: match.draw,
    hakem: round.hakem,
    trump: round.trump,
    hand,
    legal: phase === "play" && toAct === seat ? legalCards(hand, round.trick) : [],
    cardsLeft: bySeat((each) => round.hands[each].length),
    tricks: tricksOf(round),
    trick: playsOf(round.trick),
    lastTrick: last ? { plays: playsOf(last), winner: last.winner } : null,
    roundResult,
    winner: winnerOf(match),
  };
}

export const sightOf = (round: Round, seat: Seat): Sight => ({
  seat,
  hakem: round.hakem,
  trump: round.trump,
  hand: handOf(round, seat),
  played: [...round.taken, round.trick].flatMap(({ cards }) => cards),
});
