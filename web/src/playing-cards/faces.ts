/** Each is drawn round the origin, 20 units tall. */
export const SUIT_PATHS: Record<string, string> = {
  S: "M0-10C3-5 9-2 9 3a4.4 4.4 0 0 1-7.9 2.4Q1.4 8.4 3.5 10h-7Q-1.4 8.4-1.1 5.4A4.4 4.4 0 0 1-9 3C-9-2-3-5 0-10Z",
  H: "M0 10C-3 5-9.5 1-9.5-4.3A4.9 4.9 0 0 1 0-5.6 4.9 4.9 0 0 1 9.5-4.3C9.5 1 3 5 0 10Z",
  D: "M0-10Q3.3-4.5 8 0 3.3 4.5 0 10-3.3 4.5-8 0-3.3-4.5 0-10Z",
  C: "M-2.8-2A4.5 4.5 0 1 1 2.8-2 4.5 4.5 0 1 1 1 4Q1.3 8 3.5 10h-7Q-1.3 8-1 4A4.5 4.5 0 1 1-2.8-2Z",
};

export const COURT_ICONS: Record<string, string> = {
  J: "chess-knight",
  Q: "chess-queen",
  K: "chess-king",
};

type Spot = readonly [x: number, y: number];

const middle = (...rows: number[]): Spot[] => rows.map((y) => [50, y]);
const pairs = (...rows: number[]): Spot[] =>
  rows.flatMap((y): Spot[] => [
    [37, y],
    [63, y],
  ]);

/** Where the pips of each rank stand on a card of 100 by 140. */
export const PIPS: Record<string, Spot[]> = {
  A: middle(70),
  2: middle(36, 104),
  3: middle(36, 70, 104),
  4: pairs(36, 104),
  5: [...pairs(36, 104), ...middle(70)],
  6: pairs(36, 70, 104),
  7: [...pairs(36, 70, 104), ...middle(53)],
  8: [...pairs(36, 70, 104), ...middle(53, 87)],
  9: [...pairs(28, 56, 84, 112), ...middle(70)],
  T: [...pairs(28, 56, 84, 112), ...middle(42, 98)],
};
