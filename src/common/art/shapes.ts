// Drawings are flat SVG markup with no ids, so that any number can stand inline on one page.

export const GOLD = "#f2b846";
export const INK = "#241a2e";

export const fill = (color: string, outline: string, opacity = 1): string =>
  `<path d="${outline}" fill="${color}" opacity="${opacity}"/>`;

export const line = (color: string, width: number, course: string, opacity = 1): string =>
  `<path d="${course}" fill="none" stroke="${color}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round" opacity="${opacity}"/>`;

export const oval = (color: string, x: number, y: number, rx: number, ry = rx): string =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${color}"/>`;

export const placed = (markup: string, x: number, y: number, scale = 1, turn = 0): string =>
  `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${scale})">${markup}</g>`;

/** A drawing and its reflection in the upright line at `x`. */
export const mirrored = (half: string, x = 50): string =>
  `${half}<g transform="matrix(-1 0 0 1 ${2 * x} 0)">${half}</g>`;

export const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join("");

/** Copies of a drawing, turned evenly about the origin. */
export const around = (count: number, petal: string): string =>
  times(count, (index) => placed(petal, 0, 0, 1, (index * 360) / count));

/** Each is drawn round the origin, 20 units tall. */
const SUIT_PATHS: Readonly<Record<string, string>> = {
  S: "M0-10C3-5 9-2 9 3a4.4 4.4 0 0 1-7.9 2.4Q1.4 8.4 3.5 10h-7Q-1.4 8.4-1.1 5.4A4.4 4.4 0 0 1-9 3C-9-2-3-5 0-10Z",
  H: "M0 10C-3 5-9.5 1-9.5-4.3A4.9 4.9 0 0 1 0-5.6 4.9 4.9 0 0 1 9.5-4.3C9.5 1 3 5 0 10Z",
  D: "M0-10Q3.3-4.5 8 0 3.3 4.5 0 10-3.3 4.5-8 0-3.3-4.5 0-10Z",
  C: "M-2.8-2A4.5 4.5 0 1 1 2.8-2 4.5 4.5 0 1 1 1 4Q1.3 8 3.5 10h-7Q-1.3 8-1 4A4.5 4.5 0 1 1-2.8-2Z",
};

export const isRed = (suit: string): boolean => suit === "H" || suit === "D";

export const pip = (suit: string, color: string): string => fill(color, SUIT_PATHS[suit] ?? "");

export const sparkle = (color: string): string =>
  fill(color, "M0-6Q1-1 6 0Q1 1 0 6Q-1 1-6 0Q-1-1 0-6z");

/** Round the origin, 44 wide. */
export const CROWN =
  fill(GOLD, "M-18 12l-4-22 12 10L0-16 10 0l12-10-4 22z") +
  fill("#c98a1e", "M-18 10h36v6h-36z") +
  mirrored(oval("#ffe9b0", -22, -11, 2.6) + oval("#2bb3a3", -11, 6, 1.8), 0) +
  oval("#ffe9b0", 0, -17, 3) +
  oval("#d6283c", 0, 4, 3, 3.8);

/** Round the origin, 50 tall. */
export const FLAME =
  fill(
    "#f0452a",
    "M2-28c2 12 18 18 18 34a20 19 0 0 1-40 0c0-8 4-12 7-18 2 4 3 6 5 7 0-10 4-18 10-23z",
  ) +
  fill("#ffa52e", "M2-10c1 8 12 10 12 20a14 13 0 0 1-28 0c0-4 2-6 4-9l4 5c0-7 3-12 8-16z") +
  fill("#ffe98a", "M0 6c3 5 7 6 7 11a7 6 0 0 1-14 0c0-4 5-6 7-11z");

/** The paisley of Persian cloth, round the origin, 20 tall. */
export const boteh = (color: string, heart: string): string =>
  fill(color, "M0 10a7 7 0 0 1-7-7c0-8 6-13 13-12-4 2-3 4-1 7A7.5 7.5 0 0 1 0 10z") +
  oval(heart, -0.5, 3, 3);
