import type { Random } from "guildhall/rules";
import { lowest, type Board } from "./board.ts";
import { shuffled } from "./cards.ts";
import { SEATS } from "./seats.ts";

/** The cards that the seat to play cannot see, and the seat that holds each. */
export interface Hidden {
  readonly cards: number[];
  readonly owners: number[];
}

/** Every set of seats, as the bits of a number. */
const GROUPS = Array.from({ length: 16 }, (_group, bits) => bits);

/**
 * Hall's condition: no group of seats is left with more cards that only they may hold than they
 * have room for. `takers` has, for each card, the group that may hold it.
 */
const canDeal = (takers: readonly number[], room: readonly number[]): boolean =>
  GROUPS.every(
    (group) =>
      takers.filter((seats) => (seats & ~group) === 0).length <=
      room.reduce((sum, free, seat) => sum + ((group >> seat) & 1) * free, 0),
  );

/** A deal that gives each seat `room` cards, and none of a suit that it has failed to follow. */
export function dealHidden(board: Board, room: readonly number[], random: Random): Hidden {
  const unseen: number[] = [];
  for (let suit = 0; suit < 4; suit++) {
    for (let rest = board.unseen(suit); rest; rest &= rest - 1)
      unseen.push(suit * 16 + lowest(rest));
  }
  const cards = shuffled(random, unseen);
  const takers = cards.map((card) =>
    SEATS.reduce<number>(
      (group, seat) => (board.lacks(seat, card >> 4) ? group : group | (1 << seat)),
      0,
    ),
  );

  let left = room;
  const roomWithout = (seat: number): number[] =>
    left.map((free, at) => free - Number(at === seat));
  const owners = takers.map((group, index) => {
    const rest = takers.slice(index + 1);
    const owner = shuffled(random, SEATS).find(
      (seat) => (group >> seat) & 1 && left[seat] !== 0 && canDeal(rest, roomWithout(seat)),
    );
    if (owner === undefined) throw new Error("No deal fits this play");
    left = roomWithout(owner);
    return owner;
  });
  return { cards, owners };
}
