import { ok, refuse, type Result } from "guildhall/rules";
import { heightOf, suitOf, type Card, type Suit } from "./cards.ts";
import { bySeat, byTeam, rivalOf, seatAfter, teamOf } from "./seats.ts";
import type { BySeat, ByTeam, Seat, Team } from "./seats.ts";

export const TRICKS_TO_WIN = 7;
const FIRST_CARDS = 5;

export interface Trick {
  leader: Seat;
  /** In the order played. */
  cards: Card[];
}

export interface Round {
  hakem: Seat;
  trump: Suit | null;
  hands: BySeat<Card[]>;
  /** What is dealt once trump is named. */
  stock: Card[];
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

export type Move = { trump: Suit } | { card: Card };

/** One packet of cards for a seat, where the hakem is served first. */
function packet(cards: readonly Card[], size: number, hakem: Seat, seat: Seat): Card[] {
  const place = (seat - hakem + 4) % 4;
  return cards.slice(place * size, (place + 1) * size);
}

export const deal = (deck: readonly Card[], hakem: Seat): Round => ({
  hakem,
  trump: null,
  hands: bySeat((seat) => packet(deck, FIRST_CARDS, hakem, seat)),
  stock: deck.slice(4 * FIRST_CARDS),
  taken: [],
  trick: { leader: hakem, cards: [] },
});

export const seatToAct = ({ trick }: Round): Seat => seatAfter(trick.leader, trick.cards.length);

export const tricksOf = ({ taken }: Round): ByTeam =>
  byTeam((team) => taken.filter(({ winner }) => teamOf(winner) === team).length);

export function legalCards(hand: readonly Card[], { cards: [led] }: Trick): Card[] {
  const following = hand.filter((card) => led && suitOf(card) === suitOf(led));
  return following.length > 0 ? following : [...hand];
}

/** Who holds a trick so far. */
function trickWinner({ leader, cards }: Trick, trump: Suit): Seat {
  const best = cards.reduce((held, card) => {
    if (suitOf(card) === suitOf(held)) return heightOf(card) > heightOf(held) ? card : held;
    return suitOf(card) === trump ? card : held;
  });
  return seatAfter(leader, cards.indexOf(best));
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

function nameTrump(round: Round, trump: Suit): Result<Round> {
  if (round.trump) return refuse("trump_named");
  const { hakem, stock } = round;
  const hands = bySeat((seat) => [
    ...round.hands[seat],
    ...packet(stock, 4, hakem, seat),
    ...packet(stock.slice(16), 4, hakem, seat),
  ]);
  return ok({ ...round, trump, hands, stock: [] });
}

function playCard(round: Round, seat: Seat, card: Card): Result<Round> {
  if (!round.trump) return refuse("trump_first");
  const hand = round.hands[seat];
  if (!hand.includes(card)) return refuse("card_not_held");
  if (!legalCards(hand, round.trick).includes(card)) {
    return refuse("must_follow_suit", { suit: suitOf(round.trick.cards[0] as Card) });
  }

  const hands = bySeat((each) =>
    each === seat ? hand.filter((held) => held !== card) : round.hands[each],
  );
  const trick = { leader: round.trick.leader, cards: [...round.trick.cards, card] };
  if (trick.cards.length < 4) return ok({ ...round, hands, trick });
  const winner = trickWinner(trick, round.trump);
  const taken = [...round.taken, { ...trick, winner }];
  return ok({ ...round, hands, taken, trick: { leader: winner, cards: [] } });
}

export function moveInRound(round: Round, seat: Seat, move: Move): Result<Round> {
  if (resultOf(round) || seat !== seatToAct(round)) return refuse("not_your_turn");
  return "trump" in move ? nameTrump(round, move.trump) : playCard(round, seat, move.card);
}
