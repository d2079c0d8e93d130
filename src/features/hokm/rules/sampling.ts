import type { Random } from "../../../engine/random.ts";
import { Board, codeOf, lowest } from "./board.ts";
import { ordinaryCard, trumpWorth } from "./ordinary-bot.ts";
import { FIRST_CARDS } from "./round.ts";
import type { Sight } from "./view.ts";

/** How much less likely a deal is for each card that sensible play would not have chosen in it. */
export const KNOB = { SURPRISE: 0.15, SWAPS: 6, TRUMP: 0.15 };

/**
 * Imagines where the hidden cards lie. Every deal that it offers fits the play: each seat has the
 * right number of cards, and none of a suit that it failed to follow. Among those it prefers the
 * deals that best explain the trump and the cards that were chosen, by a Metropolis walk that
 * swaps two hidden cards at a time.
 */
export class Sampler {
  readonly #random: Random;
  readonly #sight: Sight;
  readonly #now: Board;
  readonly #played: number[];
  /** The round's opening, with every card whose owner is known. */
  readonly #opening = new Board();
  readonly #replay = new Board();
  readonly #hidden: number[] = [];
  /** The seat that holds each hidden card. */
  readonly #owners: number[] = [];
  #weight: number;

  constructor(sight: Sight, random: Random) {
    this.#random = random;
    this.#sight = sight;
    this.#now = Board.from(sight);
    this.#played = sight.played.map(codeOf);

    const room = [13, 13, 13, 13];
    const walk = Board.from({ ...sight, played: [] });
    this.#opening.copy(walk);
    for (const card of this.#played) {
      this.#opening.give(walk.seat, card);
      (room[walk.seat] as number)--;
      walk.play(card);
    }
    (room[sight.seat] as number) -= sight.hand.length;

    for (let suit = 0; suit < 4; suit++) {
      for (let rest = this.#now.unseen(suit); rest; rest &= rest - 1) {
        this.#hidden.splice(this.#anyOf(this.#hidden.length + 1), 0, suit * 16 + lowest(rest));
      }
    }
    this.#dealHidden(room);
    this.#weight = this.#weigh();
    this.#walk(KNOB.SWAPS * 20);
  }

  /** Lays the next deal out on a board. */
  next(board: Board): Board {
    this.#walk(KNOB.SWAPS);
    return this.#layOut(board.copy(this.#now));
  }

  #anyOf(count: number): number {
    return Math.floor(this.#random() * count);
  }

  #mayHold(seat: number, card: number): boolean {
    return !this.#now.lacks(seat, card >> 4);
  }

  /** Gives each card to a seat that leaves the rest a way to be dealt (Hall's condition). */
  #dealHidden(room: number[]): void {
    const takers = this.#hidden.map((card) =>
      room.reduce((seats, _room, seat) => seats | (Number(this.#mayHold(seat, card)) << seat), 0),
    );
    const waiting = new Array<number>(16).fill(0);
    for (const seats of takers) (waiting[seats] as number)++;
    const within = (group: number, counts: number[], fits: (index: number) => number): number =>
      counts.reduce((sum, count, index) => sum + (fits(index) & ~group ? 0 : count), 0);
    const dealable = (): boolean =>
      waiting.every(
        (_count, group) =>
          within(group, waiting, (seats) => seats) <= within(group, room, (seat) => 1 << seat),
      );

    for (const seats of takers) {
      (waiting[seats] as number)--;
      const first = this.#anyOf(4);
      const owner = [0, 1, 2, 3]
        .map((step) => (first + step) & 3)
        .find((seat) => {
          if (!((seats >> seat) & 1) || room[seat] === 0) return false;
          (room[seat] as number)--;
          if (dealable()) return true;
          (room[seat] as number)++;
          return false;
        });
      if (owner === undefined) throw new Error("No deal fits this play");
      this.#owners.push(owner);
    }
  }

  #layOut(board: Board): Board {
    const [hidden, owners] = [this.#hidden, this.#owners];
    for (let at = 0; at < hidden.length; at++)
      board.give(owners[at] as number, hidden[at] as number);
    return board;
  }

  #weigh(): number {
    const { seat, hakem, trump } = this.#sight;
    if (!trump) return 1;
    const board = this.#layOut(this.#replay.copy(this.#opening));
    let weight =
      seat === hakem
        ? 1
        : Math.exp((KNOB.TRUMP * trumpWorth(board.held(hakem, board.trump))) / FIRST_CARDS);
    for (const card of this.#played) {
      if (board.seat !== seat && ordinaryCard(board) !== card) weight *= KNOB.SURPRISE;
      board.play(card);
    }
    return weight;
  }

  #walk(steps: number): void {
    const [hidden, owners] = [this.#hidden, this.#owners];
    if (hidden.length === 0) return;
    for (let step = 0; step < steps; step++) {
      const a = this.#anyOf(hidden.length);
      const b = this.#anyOf(hidden.length);
      const seatA = owners[a] as number;
      const seatB = owners[b] as number;
      if (seatA === seatB) continue;
      if (!this.#mayHold(seatB, hidden[a] as number) || !this.#mayHold(seatA, hidden[b] as number))
        continue;
      owners[a] = seatB;
      owners[b] = seatA;
      const weight = this.#weigh();
      if (this.#random() * this.#weight < weight) this.#weight = weight;
      else {
        owners[a] = seatA;
        owners[b] = seatB;
      }
    }
  }
}
