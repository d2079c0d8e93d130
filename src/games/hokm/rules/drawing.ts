// What only two-player Hokm has: between the naming of trump and the first trick, each player
// discards, and the two draw the rest of their hands from the stock.

import { ok, refuse, type Result } from "guildhall/rules";
import type { Card } from "./cards.ts";
import type { Round } from "./round.ts";
import { seatAfter, type Seat } from "./seats.ts";

export const discardsOf = (seat: Seat, hakem: Seat): number => (seat === hakem ? 3 : 2);

/** The cards that a seat has seen and thrown away. */
export const burntBy = ({ burnt }: Round, seat: Seat): Card[] =>
  burnt.flatMap((each) => (each.seat === seat ? each.card : []));

/** Undefined once both have discarded. */
export const seatToDiscard = (round: Round): Seat | undefined =>
  [round.hakem, seatAfter(round.hakem, 1, 2)].find((seat) => burntBy(round, seat).length === 0);

/** Each draw uses two cards. There are 21 draws, and the hakem has the first and the last. */
export const seatToDraw = ({ hakem, stock }: Round): Seat =>
  seatAfter(hakem, stock.length / 2 + 1, 2);

function withHand(round: Round, seat: Seat, hand: Card[], burns: readonly Card[]): Round {
  const hands: Round["hands"] = [...round.hands];
  hands[seat] = hand;
  return { ...round, hands, burnt: [...round.burnt, ...burns.map((card) => ({ seat, card }))] };
}

export function discard(round: Round, seat: Seat, cards: readonly Card[]): Result<Round> {
  const count = discardsOf(seat, round.hakem);
  if (cards.length !== count || new Set(cards).size !== count) {
    return refuse("hokm_discard_due", { count });
  }
  const hand = round.hands[seat];
  if (!cards.every((card) => hand.includes(card))) return refuse("card_not_held");
  const kept = hand.filter((card) => !cards.includes(card));
  return ok(withHand(round, seat, kept, cards));
}

/** Whoever keeps the top card burns the next without seeing it. */
export function draw(round: Round, seat: Seat, keep: boolean): Round {
  const [top, next, ...stock] = round.stock as [Card, Card, ...Card[]];
  const hand = [...round.hands[seat], keep ? top : next];
  return { ...withHand(round, seat, hand, keep ? [] : [top]), stock };
}
