// Digits and the letters of cards as strokes, for a server that has no fonts.
import { line, placed } from "guildhall/art";

/** Each is 12 wide and 20 tall. */
const STROKES: Readonly<Record<string, string>> = {
  0: "M6 0C-1 0-1 20 6 20S13 0 6 0",
  1: "M3 4l4-4v20",
  2: "M1 4C2-2 12-1 11 6 10 11 3 14 1 20h11",
  3: "M1 2C6-2 11 1 11 5q0 4-6 4.5 7 0 7 5.5C11 21 4 21 0 18",
  4: "M9 20V0L0 14h13",
  5: "M11 0H2L1 9C14 4 16 25 1 19",
  6: "M10 1C3-2 0 6 .5 14a5.5 6 0 1 0 0-.1",
  7: "M0 0h12L4 20",
  8: "M6 9a4.6 4.5 0 1 1 .1 0 5.6 5.5 0 1 1-.1 0",
  9: "M2 19C9 22 12 14 11.5 6a5.5 6 0 1 0 0 .1",
  A: "M-1 20L6 0l7 20M2 14h8",
  J: "M10 0v14C10 22 1 22 1 15",
  Q: "M6 0C-3 0-3 20 6 20S15 0 6 0M7 14l6 8",
  K: "M1 0v20M12 0L1 12M5 8l7 12",
};
const STEP = 16;

/** Centred on the origin. */
export const figures = (text: string, color: string): string =>
  [...text]
    .map((sign, at) =>
      placed(line(color, 3.6, STROKES[sign] ?? ""), STEP * (at - (text.length - 1) / 2) - 6, -10),
    )
    .join("");
