import { ok, refuse, type Result } from "guildhall/rules";
import { heightOf, suitOf, type Card, type Suit } from "./cards.ts";
import { discard, discardsOf, draw, seatToDiscard, seatToDraw } from "./drawing.ts";
import { bySeat, byTeam, rivalOf, seatAfter, teamOf } from "./seats.ts";
import type { BySeat, ByTeam, Players, Seat, Team } from "./seats.ts";

export const TRICKS_TO_WIN = 7;
const FIRST_CARDS = 5;

export interface Trick {
  leader: Seat;
  /** In the order played. */
  cards: Card[];
}

export interface Play {
  seat: Seat;
  card: Card;
}

export interface Round {
  players: Players;
  hakem: Seat;
  trump: Suit | null;
  hands: BySeat<Card[]>;
  /** What is dealt, or with two players drawn, once trump is named. */
  stock: Card[];
  /** What each of two players has seen and thrown away. */
  burnt: Play[];
  taken: (Trick & { winner: Seat })[];
  trick: Trick;
}

export interface RoundResult {
  hakem: Seat;
  winner: Team;
  tricks: ByTeam;
  points: number;
  kot: boolean;
}

export type Move = { trump: Suit } | { card: Card } | { discard: Card[] } | { keep: boolean };

/** In their order. Only two players discard and draw. */
export const STAGES = ["trump", "discard", "draw", "play"] as const;
export type Stage = (typeof STAGES)[number];

/** One packet of cards for a seat, where the hakem is served first. */
function packet(
  cards: readonly Card[],
  size: number,
  { hakem, players }: Pick<Round, "hakem" | "players">,
  seat: Seat,
): Card[] {
  const place = (seat - hakem + players) % players;
  return seat >= players ? [] : cards.slice(place * size, (place + 1) * size);
}

export const deal = (deck: readonly Card[], hakem: Seat, players: Players = 4): Round => ({
  players,
  hakem,
  trump: null,
  hands: bySeat((seat) => packet(deck, FIRST_CARDS, { hakem, players }, seat)),
  stock: deck.slice(players * FIRST_CARDS),
  burnt: [],
  taken: [],
  trick: { leader: hakem, cards: [] },
});

export function stageOf(round: Round): Stage {
  if (!round.trump) return "trump";
  if (round.stock.length === 0) return "play";
  return seatToDiscard(round) === undefined ? "draw" : "discard";
}

export function seatToAct(round: Round): Seat {
  const { trump, stock, trick, players } = round;
  if (trump && stock.length > 0) return seatToDiscard(round) ?? seatToDraw(round);
  return seatAfter(trick.leader, trick.cards.length, players);
}

export const playsOf = ({ leader, cards }: Trick, players: Players): Play[] =>
  cards.map((card, index) => ({ seat: seatAfter(leader, index, players), card }));

export const tricksOf = ({ taken }: Round): ByTeam =>
  byTeam((team) => taken.filter(({ winner }) => teamOf(winner) === team).length);

export function legalCards(hand: readonly Card[], { cards: [led] }: Trick): Card[] {
  const following = hand.filter((card) => led && suitOf(card) === suitOf(led));
  return following.length > 0 ? following : [...hand];
}

/** Who holds a trick so far. */
function trickWinner({ leader, cards }: Trick, { trump, players }: Round): Seat {
  const best = cards.reduce((held, card) => {
    if (suitOf(card) === suitOf(held)) return heightOf(card) > heightOf(held) ? card : held;
    return suitOf(card) === trump ? card : held;
  });
  return seatAfter(leader, cards.indexOf(best), players);
}

export function pointsFor(loserTricks: number, hakemWon: boolean): number {
  if (loserTricks > 0) return 1;
  return hakemWon ? 2 : 3;
}

/** Null while the round goes on. */
export function resultOf(round: Round): RoundResult | null {
  const tricks = tricksOf(round);
  if (!tricks.includes(TRICKS_TO_WIN)) return null;
  const { hakem } = round;
  const winner = tricks.indexOf(TRICKS_TO_WIN) as Team;
  const lost = tricks[rivalOf(winner)];
  const points = pointsFor(lost, winner === teamOf(hakem));
  return { hakem, winner, tricks, points, kot: lost === 0 };
}

function nameTrump(round: Round, trump: Suit): Round {
  if (round.players === 2) return { ...round, trump };
  const { stock } = round;
  const hands = bySeat((seat) => [
    ...round.hands[seat],
    ...packet(stock, 4, round, seat),
    ...packet(stock.slice(16), 4, round, seat),
  ]);
  return { ...round, trump, hands, stock: [] };
}

function playCard(round: Round, seat: Seat, card: Card): Result<Round> {
  const hand = round.hands[seat];
  if (!hand.includes(card)) return refuse("card_not_held");
  if (!legalCards(hand, round.trick).includes(card)) {
    return refuse("must_follow_suit", { suit: suitOf(round.trick.cards[0] as Card) });
  }

  const hands = bySeat((each) =>
    each === seat ? hand.filter((held) => held !== card) : round.hands[each],
  );
  const trick = { leader: round.trick.leader, cards: [...round.trick.cards, card] };
  if (trick.cards.length < round.players) return ok({ ...round, hands, trick });
  const winner = trickWinner(trick, round);
  const taken = [...round.taken, { ...trick, winner }];
  return ok({ ...round, hands, taken, trick: { leader: winner, cards: [] } });
}

export function moveInRound(round: Round, seat: Seat, move: Move): Result<Round> {
  if (resultOf(round) || seat !== seatToAct(round)) return refuse("not_your_turn");
  switch (stageOf(round)) {
    case "trump":
      return "trump" in move ? ok(nameTrump(round, move.trump)) : refuse("trump_first");
    case "discard":
      if ("discard" in move) return discard(round, seat, move.discard);
      return refuse("hokm_discard_due", { count: discardsOf(seat, round.hakem) });
    case "draw":
      return "keep" in move ? ok(draw(round, seat, move.keep)) : refuse("hokm_draw_due");
    case "play":
      return "card" in move ? playCard(round, seat, move.card) : refuse("trump_named");
  }
}
