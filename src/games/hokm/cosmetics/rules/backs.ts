// Card backs, each 100 by 140.
import { around, boteh, CLASSIC_BACK, CROWN, drawBack, fill, GOLD, line } from "guildhall/art";
import { mirrored, oval, placed, sparkle, times } from "guildhall/art";

const middle = (markup: string, scale = 1): string => placed(markup, 50, 70, scale);

const tiled = (step: number, tile: string): string =>
  times(Math.ceil(140 / step) + 1, (row) =>
    times(Math.ceil(100 / step) + 1, (column) => placed(tile, column * step, row * step)),
  );

const bothWays = (half: string): string => half + placed(half, 100, 140, 1, 180);

const khatam = (color: string): string =>
  times(2, (index) => placed(fill(color, "M-6-6H6V6H-6z"), 0, 0, 1, index * 45));

// prettier-ignore
export const BACKS: ReadonlyMap<string, string> = new Map(Object.entries({
  back_classic: CLASSIC_BACK,
  back_midnight: drawBack("#c9d2f0", "#111a4a", "#8f9fe0",
    times(34, (i) => placed(sparkle("#dfe6ff"), 12 + ((i * 47) % 77), 12 + ((i * 31) % 117), 0.2 + (i % 3) * 0.17)) +
    middle(oval("#26347f", 0, 0, 28) + fill("#ffe9a8", "M6-20a21 21 0 1 0 13 30A17 17 0 0 1 6-20z"))),
  back_jade: drawBack("#e6f5df", "#0d6b52", "#f3dc94",
    tiled(20, khatam("#23a07c") + oval("#0d6b52", 0, 0, 3) + oval("#f3dc94", 10, 10, 1.5)) +
    middle(khatam("#f3dc94"), 3.4) + middle(khatam("#0a503e"), 3) + middle(around(8, oval("#8fe8c4", 0, -9, 3, 6)) + oval("#f3dc94", 0, 0, 3))),
  back_onyx: drawBack("#8d93a1", "#121318", "#d5dae6",
    times(9, (i) => middle(line("#aab1c2", 0.9, `M0-${20 + i * 13}L${13 + i * 9} 0 0 ${20 + i * 13}-${13 + i * 9} 0z`, 1 - i * 0.09))) +
    middle(fill("#e8ecf5", "M0-13L8 0 0 13-8 0z"))),
  back_crimson: drawBack("#f7e3bd", "#9c1428", GOLD,
    line("#1b2a5c", 7, "M12 12h76v116H12z") + times(12, (i) => mirrored(oval(GOLD, 12, 15 + i * 10, 1.5))) +
    bothWays(mirrored(placed(boteh(GOLD, "#1b2a5c"), 27, 29, 0.9)) + fill("#f7e3bd", "M50 26l5 9-5 10-5-10z")) +
    middle(around(12, oval("#f7e3bd", 0, -17, 5, 10)) + oval("#1b2a5c", 0, 0, 18) + around(8, oval("#2bb3a3", 0, -10, 3, 5.5)) + oval(GOLD, 0, 0, 5))),
  back_aurora: drawBack("#d6fff2", "#0c1b3d", "#7df5d0",
    ["#b06bff", "#3fb8ff", "#3dffb0"].map((color, i) => times(3, (wide) =>
      line(color, 5 + wide * 8, `M0 ${44 + i * 22}c30-44 56 24 100-28`, 0.3))).join("") +
    fill("#1d2f5c", "M0 128l20-18 10 6 22-30 26 32 8-5 14 14v13H0z") + fill("#eaf6ff", "M52 86l11 14-7-2-4 5-4-5-6 2z")),
  back_obsidian: drawBack("#3b2a5c", "#0b0714", "#b98aff",
    middle(around(7, fill("#3a1f6b", "M0 0L-16-60 14-100z") + fill("#1e1238", "M0 0l14-100 30 44z") + line("#c06bff", 0.8, "M0 0L-16-60 14-100"))) +
    middle(fill("#e3c8ff", "M0-26L16-6 0 26-16-6z") + fill("#9b4dff", "M0-26L16-6 0 26z") + fill("#4d1d99", "M-16-6L0 0l16-6L0 26z", 0.6))),
  back_imperial: drawBack(GOLD, "#43157a", "#ffe9b0",
    middle(around(20, fill(GOLD, "M0 0l-7-90H7z", 0.3)) + around(16, fill(GOLD, "M-6-26L0-36l6 10z")) + oval(GOLD, 0, 0, 28) + oval("#2a0a52", 0, 0, 26) + placed(CROWN, 0, 0, 0.85)) +
    bothWays(mirrored(placed(sparkle("#ffe9b0"), 18, 18)))),
}));
