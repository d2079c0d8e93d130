// Plain playing cards, each 100 by 140.
import { PORTRAITS } from "./portraits.ts";
import { fill, isRed, line, mirrored, oval, pip, placed, times } from "./shapes.ts";

export interface Front {
  paper: string;
  /** The ink of hearts and diamonds, and of spades and clubs. */
  red: string;
  black: string;
  /** Lies under the pips. */
  ornament: string;
}

export const CLASSIC: Front = { paper: "#fffaf0", red: "#c8182e", black: "#1a1f33", ornament: "" };

/** A pattern on its ground, cut to the card's margin. */
export const drawBack = (edge: string, ground: string, trim: string, pattern: string): string =>
  `<rect width="100" height="140" rx="8" fill="${edge}"/>` +
  `<svg x="5" y="5" width="90" height="130" viewBox="5 5 90 130">` +
  `${fill(ground, "M0 0h100v140H0z")}${pattern}</svg>${line(trim, 1.2, "M8 8h84v124H8z")}`;

// prettier-ignore
export const CLASSIC_BACK = drawBack("#fffaf0", "#2c5aa8", "#dbe7ff",
  times(24, (i) => mirrored(line("#dbe7ff", 0.7, `M${i * 10 - 140} 0l140 140`, 0.5))) +
  placed(oval("#dbe7ff", 0, 0, 17) + oval("#2c5aa8", 0, 0, 15.5) + placed(pip("S", "#dbe7ff"), 0, -1), 50, 70));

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
