// Heads and shoulders, each in a square of 100.
import { CROWN, fill, GOLD, INK, line, mirrored, oval, placed, sparkle } from "./shapes.ts";

const [FAIR, TAN, DARK] = ["#f6cfa8", "#e3a977", "#b9794b"];
const [BLACK, WHITE] = ["#2a2029", "#f4f1ea"];

const shoulders = (color: string): string => fill(color, "M12 100c2-20 18-25 38-25s36 5 38 25z");

const head = (skin: string): string =>
  fill(skin, "M42 62h16v15q-8 8-16 0z") +
  fill("#000", "M42 66h16v6q-8 5-16 0z", 0.15) +
  mirrored(oval(skin, 30, 50, 4, 5)) +
  oval(skin, 50, 48, 20, 23);

const EYES = mirrored(oval(INK, 42, 48, 2.3, 2.8) + oval("#fff", 42.7, 47, 0.8));
const NOSE = line("#7a3f1d", 1.4, "M47.5 56q2.5 2 5 0", 0.5);
const SMILE = line("#8a2f2a", 1.8, "M44 61q6 5 12 0");
const LIPS =
  fill("#c8324a", "M44 61q6-2 12 0-6 7-12 0z") + mirrored(oval("#f0706055", 37, 56, 4, 3));
const LASHES = mirrored(line(INK, 1.3, "M37.5 45.5l3 1"));
const GLASSES = line(INK, 1.5, "M35 48a6.5 6.5 0 1 0 0-.1M52 48a6.5 6.5 0 1 0 0-.1M48 47h4");

const face = (skin: string, brows = BLACK, mouth = SMILE): string =>
  head(skin) + EYES + NOSE + mouth + mirrored(line(brows, 2, "M37 42q4-3 9-1"));

const moustache = (color: string): string =>
  mirrored(fill(color, "M50.2 57c-7-4-10 4-18-1 1 9 12 9 18.2 5z"));

const beard = (color: string, chin: number): string =>
  fill(color, `M30 50q4 9 20 8t20-8Q72 ${chin - 10} 50 ${chin} 28 ${chin - 10} 30 50z`) +
  line("#c96a5c", 2, "M46 65q4 2 8 0");

const shortHair = (color: string): string =>
  fill(color, "M29 48c-5-20 6-28 22-28s25 9 20 28c-2-6-3-10-6-14-10 3-22 2-29-1-4 4-6 9-7 15z");

const longHair = (color: string): string =>
  fill(color, "M26 46c0-34 48-34 48 0 0 16 8 26 2 36H24c-6-10 2-20 2-36z");

const parting = (color: string): string =>
  mirrored(fill(color, "M51 23c-16 0-23 10-22 26 6-8 17-8 22-19z"));

const COLLAR = mirrored(fill(WHITE, "M50.2 84l-9-11-6 5 8 22h7.2z"));

// prettier-ignore
export const PORTRAITS = {
  plain: shoulders("#5876b8") + face(FAIR) + shortHair("#4a3024"),
  dash:
    shoulders("#23222b") + face(TAN) + COLLAR + moustache(BLACK) +
    fill("#d6283c", "M36 75l-9 25h10l5-22z") +
    fill(BLACK, "M32 33l3-20q15 5 30 0l3 20z") + fill("#6b6470", "M33 26h34l1 6H32z") + oval(BLACK, 50, 34, 29, 4.5),
  khatoon:
    fill("#e0457b", "M24 48c0-38 52-38 52 0 0 14 6 22 6 34H18c0-12 6-20 6-34z") + shoulders("#1f8f86") +
    face(FAIR, BLACK, LIPS) + LASHES + parting(BLACK) +
    line("#e0457b", 7, "M29 54c-4-42 46-42 42 0q-5 17-21 21-16-4-21-21") +
    mirrored(fill("#f472a0", "M50 75l-13 18 9 1z") + oval(GOLD, 41, 27, 2) + oval(GOLD, 33, 33, 2)) + oval(GOLD, 50, 25, 2),
  pahlavan:
    fill(TAN, "M2 100c0-24 22-29 48-29s48 5 48 29z") + mirrored(line("#a86a3c", 1.5, "M22 92q14 8 27 0") + fill("#1f8f86", "M5 86l13 4-1 7-15-4z")) +
    face(TAN) + moustache(BLACK) + oval("#ffffff55", 43, 31, 6, 2.5) + line(GOLD, 2, "M39 73q11 22 22 0") + oval(GOLD, 50, 87, 5),
  grandpa:
    shoulders("#7a5a3a") + face(FAIR, WHITE) + COLLAR + mirrored(oval(WHITE, 30, 41, 4, 7)) + moustache(WHITE) + GLASSES +
    fill("#8a6a45", "M31 35c0-25 38-25 38 0q-19-5-38 0z"),
  bibi:
    fill(WHITE, "M24 50c0-40 52-40 52 0l4 34H20z") + shoulders("#7b4aa8") + face(FAIR, "#a9a4ad", LIPS) + parting("#c5c1c9") + GLASSES +
    line(WHITE, 6, "M29 54c-4-42 46-42 42 0q-5 17-21 20-16-3-21-20") + fill(WHITE, "M34 70h32L50 96z") + oval("#2bb3a3", 50, 77, 3),
  student:
    longHair("#5b2f1e") + shoulders("#f0a030") + face(TAN, "#5b2f1e", LIPS) + LASHES + parting("#5b2f1e") +
    line("#22d3c5", 4, "M27 46c0-36 46-36 46 0") + mirrored(oval("#22d3c5", 27, 51, 5, 9)),
  captain:
    shoulders("#1c3566") + face(DARK) + beard(BLACK, 77) + mirrored(fill(GOLD, "M18 86l14-7 2 5-13 7z")) +
    fill(WHITE, "M30 33l-6-13q26-14 52 0l-6 13z") + fill("#14213f", "M30 30h40v6q-20 8-40 0z") + oval(GOLD, 50, 24, 4),
  cat:
    shoulders("#e6ddd0") + mirrored(fill(WHITE, "M22 42l1-26 21 12z") + fill("#f3a6b4", "M27 34v-11l10 7z")) +
    fill(WHITE, "M50 25c22 0 30 14 33 26l-4 1 5 9-7 1 1 8-8-1Q50 88 30 69l-8 1 1-8-7-1 5-9-4-1c3-12 11-26 33-26z") +
    mirrored(oval("#2bb3d9", 38, 49, 6) + oval(INK, 38, 49, 2, 5) + line("#9a8f86", 1, "M36 61l-16-2M36 64l-14 4") + line(INK, 1.4, "M50 59q-1 7-7 4")) +
    fill("#ef7f95", "M46 55h8l-4 5z") + line("#d6283c", 4, "M34 79q16 9 32 0") + oval(GOLD, 50, 87, 4),
  lion:
    shoulders("#d98a2b") + mirrored(fill("#8f3f14", "M50.2 8L40 15l-12-2-3 11-12 5 4 11-8 10 8 9-3 12 12 3 4 12 11-1 9.2 9z") + oval("#f2b04e", 30, 30, 7)) +
    oval("#f2b04e", 50, 51, 23, 25) + EYES + mirrored(oval("#ffe9c4", 44, 64, 8, 7) + line("#8f3f14", 2, "M36 41l9 2")) +
    fill(INK, "M44 56h12l-6 7z") + mirrored(line(INK, 1.4, "M50 62q0 7-7 5")),
  robot:
    shoulders("#71829e") + fill("#4b5872", "M43 66h14v12H43zM24 42h52v14H24z") + line("#b9c6dc", 2, "M50 28V16") + oval("#ff5a6a", 50, 14, 4) +
    fill("#c9d5e8", "M36 26h28q8 0 8 8v28q0 8-8 8H36q-8 0-8-8V34q0-8 8-8z") + line("#18223d", 15, "M40 45h20") +
    mirrored(oval("#4be8e8", 41, 45, 4)) + line("#4b5872", 2, "M41 59v4M47 59v4M53 59v4M59 59v4") + oval("#4be8e8", 50, 89, 5),
  wizard:
    shoulders("#3b3fa8") + face(FAIR, WHITE) + beard(WHITE, 98) + moustache("#dcd8d0") +
    fill("#4a4fd0", "M31 35L50 3l16 4-8 4 11 24z") + oval("#3b3fa8", 50, 35, 31, 5) + placed(sparkle(GOLD), 49, 22),
  ninja:
    shoulders("#22232e") + head("#2d2f3d") + line(TAN, 12, "M39 48h22") + EYES + mirrored(line(INK, 2.4, "M37 42l9 3")) +
    fill("#d6283c", "M32 33h36l2 7H30zM68 35l20-8-5 10 7 9z") + line("#565a73", 3, "M38 78l22 22M62 78L50 90"),
  king:
    longHair("#3a2620") + shoulders("#a81f36") + line(WHITE, 8, "M22 88q10-10 20-8M78 88q-10-10-20-8") + face(TAN) + beard("#3a2620", 88) +
    moustache(BLACK) + placed(CROWN, 50, 21),
  genie:
    shoulders("#3f9fe8") + face("#5ab8f7") + moustache(BLACK) + fill(BLACK, "M45 69h10q2 10-8 14 3-7-2-14z") + mirrored(line(GOLD, 2, "M29 55a4 4 0 1 0 .1 0")) +
    fill(WHITE, "M28 39c-10-30 54-30 44 0q-22-9-44 0z") + mirrored(line("#c9c2b4", 1.2, "M50 32Q42 20 32 24")) +
    fill("#ff7ac2", "M50 26Q42 10 56 3q2 12-6 23z") + oval(GOLD, 50, 28, 5) + oval("#d6283c", 50, 28, 3),
  crown:
    fill("#6a2bb0", "M14 72q36-10 72 0 8 8 0 16-36 6-72 0-8-8 0-16z") + fill("#a81f36", "M26 58c-6-40 54-40 48 0z") + placed(CROWN, 50, 50, 1.6) +
    mirrored(placed(sparkle("#fff"), 18, 18) + oval(GOLD, 11, 89, 3.5)),
  queen:
    longHair(BLACK) + shoulders("#1f7a8f") + face(FAIR, BLACK, LIPS) + LASHES + parting(BLACK) + line(GOLD, 2.5, "M39 78q11 14 22 0") + placed(CROWN, 50, 19, 0.7),
  jack:
    shoulders("#2f7d4a") + face(FAIR) + moustache("#4a3024") + line(GOLD, 4, "M32 80l30 20") +
    fill("#d6283c", "M50 16Q54 0 72 5 62 8 58 20z") + fill("#9aa8c0", "M28 50c-3-22 10-28 22-37 12 9 25 15 22 37l-4-12H32z") + line(GOLD, 3, "M31 37h38"),
} as const;

export type Portrait = keyof typeof PORTRAITS;
