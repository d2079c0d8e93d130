// Card faces, each 100 by 140.
import { around, CLASSIC, fill, GOLD, line, oval, placed, sparkle, times } from "guildhall/art";
import type { Front } from "guildhall/art";

const border = (color: string, inset: number, width = 1): string =>
  `<rect x="${inset}" y="${inset}" width="${100 - 2 * inset}" height="${140 - 2 * inset}" rx="${8 - inset}" fill="none" stroke="${color}" stroke-width="${width}"/>`;

/** In the two corners that have no index. */
const corners = (markup: string): string =>
  placed(markup, 85, 17) + placed(markup, 15, 123, 1, 180);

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
