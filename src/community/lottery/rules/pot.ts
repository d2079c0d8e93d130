export const TOPIC = "lottery";

interface Round {
  ticketPrice: number;
  feePercent: number;
  tickets: number;
  players: number;
  /** What earlier rounds left in the pot. */
  carried: number;
}

export const potOf = ({ carried, tickets, ticketPrice }: Round): number =>
  carried + tickets * ticketPrice;

/** Of this round's tickets, rounded down. Someone who played alone gets all of their money back. */
export const feeOf = ({ players, tickets, ticketPrice, feePercent }: Round): number =>
  players > 1 ? Number((BigInt(tickets * ticketPrice) * BigInt(feePercent)) / 100n) : 0;

export const prizeOf = (round: Round): number => potOf(round) - feeOf(round);

/** The schedule keeps its hour, however long the server was down. */
export const nextDrawAfter = (now: number, due: number, interval: number): number =>
  due + (Math.floor(Math.max(0, now - due) / interval) + 1) * interval;
