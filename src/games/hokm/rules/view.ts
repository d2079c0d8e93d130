import { sorted, type Card, type Suit } from "./cards.ts";
import { burntBy } from "./drawing.ts";
import { phaseOf, scoreOf, winnerOf, type Match, type Phase } from "./match.ts";
import { legalCards, playsOf, resultOf, seatToAct, stageOf, tricksOf } from "./round.ts";
import type { Play, Round, RoundResult } from "./round.ts";
import { bySeat, partnerOf } from "./seats.ts";
import type { BySeat, ByTeam, Players, Seat, Team } from "./seats.ts";

/** What one of two players knows beside their hand. */
export interface TwoPlayerSight {
  /** The cards that they have seen and thrown away. */
  burnt: Card[];
  /** The top card of the stock, while it is theirs to keep or burn. */
  offered: Card | null;
}

/** A match as one seat is shown it. Seats and teams keep their own numbers for every viewer. */
export interface SeatView {
  seat: Seat;
  players: Players;
  turn: number;
  phase: Phase;
  toAct: Seat | null;
  target: number;
  score: ByTeam;
  /** From 1. */
  round: number;
  /** Set when the match has a fixed number of rounds, and no target. */
  rounds: number | null;
  draw: Match["draw"];
  hakem: Seat;
  trump: Suit | null;
  hand: Card[];
  /** Empty unless it is this seat's turn to play a card. */
  legal: Card[];
  twoPlayer: (TwoPlayerSight & { stock: number }) | null;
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
  twoPlayer?: TwoPlayerSight;
}

/** The hakem's partner may not look until trump is named. */
const handOf = (round: Round, seat: Seat): Card[] =>
  !round.trump && seat === partnerOf(round.hakem) ? [] : sorted(round.hands[seat]);

function twoPlayerSight(round: Round, seat: Seat): TwoPlayerSight {
  const isDrawing = stageOf(round) === "draw" && seatToAct(round) === seat;
  return { burnt: burntBy(round, seat), offered: isDrawing ? (round.stock[0] as Card) : null };
}

export function seatView(match: Match, seat: Seat): SeatView {
  const { round } = match;
  const { players } = round;
  const phase = phaseOf(match);
  const roundResult = resultOf(round);
  const toAct = roundResult ? null : seatToAct(round);
  const hand = handOf(round, seat);
  const last = round.taken.at(-1);
  return {
    seat,
    players,
    turn: match.turn,
    phase,
    toAct,
    target: match.target,
    score: scoreOf(match),
    round: match.results.length + (roundResult ? 0 : 1),
    rounds: match.decks?.length ?? null,
    draw: match.draw,
    hakem: round.hakem,
    trump: round.trump,
    hand,
    legal: phase === "play" && toAct === seat ? legalCards(hand, round.trick) : [],
    twoPlayer: players === 2 ? { ...twoPlayerSight(round, seat), stock: round.stock.length } : null,
    cardsLeft: bySeat((each) => round.hands[each].length),
    tricks: tricksOf(round),
    trick: playsOf(round.trick, players),
    lastTrick: last ? { plays: playsOf(last, players), winner: last.winner } : null,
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
  ...(round.players === 2 && { twoPlayer: twoPlayerSight(round, seat) }),
});
