/** In the order of play, which runs anticlockwise. Partners are two apart. */
export const SEATS = [0, 1, 2, 3] as const;
export type Seat = (typeof SEATS)[number];

/** Seats 0 and 2 are team 0. */
export type Team = 0 | 1;
export type ByTeam = [number, number];
export type BySeat<T> = [T, T, T, T];

/** Two players have seats 0 and 1, so each is a team. */
export const PLAYERS = [4, 2] as const;
export type Players = (typeof PLAYERS)[number];

export const seatsOf = (players: Players): Seat[] => SEATS.slice(0, players);
export const seatAfter = (seat: Seat, steps = 1, players: Players = 4): Seat =>
  ((seat + steps) % players) as Seat;
export const partnerOf = (seat: Seat): Seat => seatAfter(seat, 2);
export const teamOf = (seat: Seat): Team => (seat % 2) as Team;
export const rivalOf = (team: Team): Team => (1 - team) as Team;

export const bySeat = <T>(make: (seat: Seat) => T): BySeat<T> => SEATS.map(make) as BySeat<T>;
export const byTeam = (count: (team: Team) => number): ByTeam => [count(0), count(1)];
