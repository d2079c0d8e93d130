// Card faces, each 100 by 140.
import { PORTRAITS } from "./portraits.ts";
import { around, fill, GOLD, isRed, line, oval, pip, placed, sparkle, times } from "./shapes.ts";

export interface Front {
  paper: string;
  /** The ink of hearts and diamonds, and of spades and clubs. */
  red: string;
  black: string;
  /** Lies under the pips. */
  ornament: string;
}

const border = (color: string, inset: number, width = 1): string =>
  `<rect x="${inset}" y="${inset}" width="${100 - 2 * inset}" height="${140 - 2 * inset}" rx="${8 - inset}" fill="none" stroke="${color}" stroke-width="${width}"/>`;

/** In the two corners that have no index. */
const corners = (markup: string): string =>
  placed(markup, 85, 17) + placed(markup, 15, 123, 1, 180);

export const CLASSIC: Front = { paper: "#fffaf0", red: "#c8182e", black: "#1a1f33", ornament: "" };

// prettier-ignore
export const FRONTS: ReadonlyMap<string, Front> = new Map(Object.entries({
  front_classic: CLASSIC,
  front_sunset: {
    paper: "#ffecd0", red: "#c2143c", black: "#33205c",
    ornament: oval("#ffd27a", 50, 84, 34) + times(4, (i) => fill("#ff8a5c", `M0 ${84 + i * 14}H100V132q0 8-8 8H8q-8 0-8-8z`, 0.16)),
  },
  front_velvet: {
    paper: "#3d1140", red: "#ff7d8f", black: "#fdf0d5",
    ornament: oval("#521a55", 50, 70, 40, 58) + border("#c98ad0", 2.5) + corners(around(6, oval("#9a56a3", 0, -4.5, 2, 3.5))),
  },
  front_onyx: {
    paper: "#16171d", red: "#ff5d62", black: "#eef1f8",
    ornament: fill("#272a35", "M50 6l44 64-44 64L6 70z") + border("#8d93a1", 1.5),
  },
  front_goldleaf: {
    paper: "#f7dc8a", red: "#ad0f24", black: "#2b1d08",
    ornament: fill("#fff6cf", "M70 0h20L10 140V105zM100 20v14L40 140h-8z", 0.6) + border("#a8701f", 2, 1.6) +
      corners(times(3, (i) => placed(fill("#b9822a", "M0 0q-6-9 0-17 6 8 0 17z"), 7, -9, 1, -105 - i * 33))),
  },
  front_crystal: {
    paper: "#e9f8ff", red: "#cf1259", black: "#10396b",
    ornament: fill("#9fdcf7", "M50 0l50 46-50 24zM0 94l50-24v70z", 0.5) + fill("#c8c2ff", "M0 46l50 24L0 94zM100 46v48L50 70z", 0.45) +
      border("#6fc3ea", 1.5, 1.6) + corners(placed(sparkle("#4fb0e0"), 0, 0, 1.3)),
  },
  front_imperial: {
    paper: "#fff6e0", red: "#b80f2e", black: "#35106b",
    ornament: oval("#f7e3ae", 50, 70, 34, 50) + border("#5b1fa3", 1.5, 3) + border(GOLD, 3.5, 1.4) +
      corners(fill(GOLD, "M-7 4l-2-10 5 4 4-7 4 7 5-4-2 10z") + line("#5b1fa3", 1.6, "M-7 6H7")),
  },
}));

type Spot = readonly [x: number, y: number];

const middle = (...rows: number[]): Spot[] => rows.map((y) => [50, y]);
const pairs = (...rows: number[]): Spot[] =>
  rows.flatMap((y): Spot[] => [
    [40, y],
    [60, y],
  ]);

/** Where the pips of each rank stand. */
const PIPS: Readonly<Record<string, Spot[]>> = {
  A: middle(70),
  2: middle(40, 100),
  3: middle(40, 70, 100),
  4: pairs(40, 100),
  5: [...pairs(40, 100), ...middle(70)],
  6: pairs(40, 70, 100),
  7: [...pairs(38, 70, 102), ...middle(54)],
  8: [...pairs(38, 70, 102), ...middle(54, 86)],
  9: [...pairs(34, 57, 83, 106), ...middle(70)],
  T: [...pairs(32, 58, 82, 108), ...middle(45, 95)],
};

const COURT: Readonly<Record<string, string>> = {
  J: PORTRAITS.jack,
  Q: PORTRAITS.queen,
  K: PORTRAITS.king,
};

/** A card such as `AS` or `TD`. Its index is large, since a hand shows little more of it. */
export function drawFace(card: string, front: Front): string {
  const [rank, suit] = [card.charAt(0), card.charAt(1)];
  const ink = isRed(suit) ? front.red : front.black;
  const mark = pip(suit, ink);
  const court = COURT[rank];
  const figure = rank === "T" ? `textLength="27" lengthAdjust="spacingAndGlyphs">10` : `>${rank}`;
  const index =
    `<text x="18" y="30" fill="${ink}" font-family="Vazirmatn, sans-serif" font-size="31" font-weight="900" text-anchor="middle" direction="ltr" ${figure}</text>` +
    placed(mark, 18, 47, 1.05);
  const pipSize = { A: 2.3, 9: 0.72, T: 0.68 }[rank] ?? 0.85;
  const pips = (PIPS[rank] ?? []).map(([x, y]) => placed(mark, x, y, pipSize, y > 70 ? 180 : 0));
  return [
    `<rect width="100" height="140" rx="8" fill="${front.paper}"/>`,
    front.ornament,
    court ? oval(`${ink}26`, 53, 66, 27, 34) + placed(court, 15, 26, 0.76) : pips.join(""),
    index,
    placed(index, 98, 138, court ? 0.6 : 0.8, 180),
  ].join("");
}
