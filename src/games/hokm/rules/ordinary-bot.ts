// Rules of thumb. They read only the hand of the seat to play, and what the play has shown.

import { above, Board, cardOf, highest, lowest, sizeOf } from "./board.ts";
import { SUITS, type Suit } from "./cards.ts";
import { drawingMove } from "./drawing-bot.ts";
import type { Move } from "./round.ts";
import type { Sight } from "./view.ts";

const NONE = -1;

const lowestOf = (suit: number, cards: number): number => suit * 16 + lowest(cards);

/** Own cards that nobody can beat in their suit. */
const masters = (board: Board, suit: number): number =>
  above(board.own(suit), highest(board.unseen(suit)));

const canRuff = (board: Board, seat: number, suit: number): boolean =>
  suit !== board.trump && board.lacks(seat, suit) && !board.lacks(seat, board.trump);

function leadWorth(board: Board, suit: number): number {
  const { seat, trump } = board;
  const own = board.own(suit);
  const length = sizeOf(own);
  const unseen = board.unseen(suit);
  const winners = masters(board, suit);
  if (suit === trump) {
    if (board.lacks(board.next, trump) && board.lacks(board.previous, trump)) return -10;
    const longest = length * 2 > sizeOf(unseen);
    if (winners) return longest ? 90 : 15;
    return longest ? 25 : 0;
  }
  if (canRuff(board, board.next, suit) || canRuff(board, board.previous, suit)) return length - 30;
  if (winners) return 60 + sizeOf(unseen);
  if (canRuff(board, seat ^ 2, suit)) return 50;
  if (length === 1 && board.own(trump)) return 40;
  // Leading away from the second-best card gives up the trick that it would have taken.
  return (sizeOf(above(unseen, highest(own))) === 1 ? 10 : 20) + length;
}

function lead(board: Board): number {
  let best = NONE;
  let bestWorth = -Infinity;
  for (let suit = 0; suit < 4; suit++) {
    const worth = board.own(suit) ? leadWorth(board, suit) : -Infinity;
    if (worth <= bestWorth) continue;
    best = suit;
    bestWorth = worth;
  }
  return lowestOf(best, masters(board, best) || board.own(best));
}

/** The card that will be missed least: low, from a short suit, and a trump only as a last resort. */
function discard(board: Board): number {
  let best = NONE;
  let leastCost = Infinity;
  for (let suit = 0; suit < 4; suit++) {
    const own = board.own(suit);
    if (!own) continue;
    const cost =
      lowest(own) +
      sizeOf(own) +
      (own === masters(board, suit) ? 20 : 0) +
      (suit === board.trump ? 100 : 0);
    if (cost >= leastCost) continue;
    best = lowestOf(suit, own);
    leastCost = cost;
  }
  return best;
}

function partnerHasIt(board: Board): boolean {
  const { seat, bestCard, led } = board;
  if (board.bestSeat !== (seat ^ 2)) return false;
  if (board.laid === board.last) return true;
  if (canRuff(board, board.next, led)) return false;
  return board.lacks(board.next, led) || above(board.unseen(led), bestCard & 15) === 0;
}

function followSuit(board: Board): number {
  const { seat, led, bestCard, laid } = board;
  const own = board.own(led);
  const better = bestCard >> 4 === led ? above(own, bestCard & 15) : 0;
  if (!better || partnerHasIt(board)) return lowestOf(led, own);
  if (laid === board.last || board.lacks(board.next, led)) return lowestOf(led, better);
  const sure = better & masters(board, led);
  if (sure) return lowestOf(led, sure);
  if (laid === 1) return lowestOf(led, own);

  // Third hand plays high, unless that shuts out nothing that the partner's card does not.
  const shutOut = highest(board.unseen(led) & ((1 << highest(own)) - 1));
  if (board.bestSeat === (seat ^ 2) && shutOut < (bestCard & 15)) return lowestOf(led, own);
  return lowestOf(led, above(better, shutOut));
}

function ruffOrDiscard(board: Board): number {
  const { trump, bestCard } = board;
  const trumps = above(board.own(trump), bestCard >> 4 === trump ? bestCard & 15 : NONE);
  return trumps && !partnerHasIt(board) ? lowestOf(trump, trumps) : discard(board);
}

export function ordinaryCard(board: Board): number {
  if (board.laid === 0) return lead(board);
  return board.own(board.led) ? followSuit(board) : ruffOrDiscard(board);
}

/** What a suit among the first five cards promises as trump: length first, then height. */
function trumpWorth(cards: number): number {
  let worth = 0;
  for (let rest = cards; rest; rest &= rest - 1) worth += 12 + lowest(rest);
  return worth;
}

export function ordinaryMove(sight: Sight): Move {
  const drawing = drawingMove(sight);
  if (drawing) return drawing;
  const board = Board.from(sight);
  if (sight.trump) return { card: cardOf(ordinaryCard(board)) };
  const worths = SUITS.map((_suit, index) => trumpWorth(board.own(index)));
  return { trump: SUITS[worths.indexOf(Math.max(...worths))] as Suit };
}
