// Stickers, each in a square of 120: a picture drawn round the origin, over its caption.
import type { Locale, Text } from "guildhall/rules";
import { around, CLASSIC, CROWN, drawFace, fill, FLAME, GOLD, INK, isRed } from "guildhall/art";
import { line, mirrored, oval, pip, placed, PORTRAITS, sparkle, times } from "guildhall/art";

export interface Sticker {
  /** What it says, which is also its name for a screen reader. */
  says: Text;
  picture: string;
  /** The Persian words are part of the picture, so it has no caption. */
  lettered?: boolean;
}

const words = (text: string, size: number, color: string, rim = "none"): string =>
  `<text y="${size * 0.3}" font-family="Vazirmatn, Tahoma, sans-serif" font-size="${size}" font-weight="900" text-anchor="middle" ` +
  `direction="${/\p{Script=Arabic}/u.test(text) ? "rtl" : "ltr"}" fill="${color}" stroke="${rim}" stroke-width="6" stroke-linejoin="round" paint-order="stroke">${text}</text>`;

const both = (half: string): string => mirrored(half, 0);
const burst = (color: string): string => around(12, fill(color, "M-12-30L0-46l12 16L0 2z"));
const smiley = (features: string, skin = "#ffcf3f"): string =>
  oval("#fff", 0, 0, 39) + oval(skin, 0, 0, 36) + oval("#ffffff55", -12, -24, 11, 5) + features;
const card = (name: string, x: number, turn: number): string =>
  placed(
    placed(line("#8a7f70", 12, "M4 4h92v132H4z") + drawFace(name, CLASSIC), -25, -70, 0.5),
    x,
    36,
    1,
    turn,
  );
const bust = (portrait: string, sky: string): string =>
  line(sky, 16, "M-32-32h64v64h-64z") +
  fill(sky, "M-32-32h64v64h-64z") +
  placed(portrait, -42, -44, 0.84);

const OPEN_EYES = both(oval(INK, -13, -7, 4, 6));
const GLAD_EYES = both(line(INK, 3.5, "M-20-6q7-10 14 0"));
const GRIN = fill("#7a1f24", "M-20 6h40c-2 27-38 27-40 0z") + fill("#fff", "M-18 7h36l-2 6h-32z");
const SMIRK = line(INK, 3.5, "M-10 18q16 5 26-8");
const TEAR = fill("#4fb8ff", "M0-9c8 10 7 17 0 17s-8-7 0-17z");
const SHADES = both(fill(INK, "M-31-15H1v5h-4c-1 17-25 17-26 0h-2z"));
const SPARKLES = both(placed(sparkle("#fff3c0"), -42, -28, 1.5) + placed(sparkle(GOLD), -46, 10));
const CUP =
  both(line("#c98a1e", 5, "M-22-28h-12q-2 22 18 24")) +
  fill(GOLD, "M-24-38h48c0 30-8 40-19 45v14h11v8h-32v-8h11V7c-11-5-19-15-19-45z") +
  fill("#6b3a1a", "M-22 28h44v10h-44z");

const stamp = (en: string, fa: string, color: string, size: number, turn: number): Sticker => ({
  says: { en, fa },
  lettered: true,
  picture: placed(
    around(22, oval(color, 0, -49, 7.5)) +
      oval(color, 0, 0, 50) +
      oval("#fffaf0", 0, 0, 47) +
      line(color, 1.5, "M0-43a43 43 0 1 0 .1 0") +
      around(
        2,
        times(3, (index) => placed(sparkle(color), index * 14 - 14, -30, 0.8)),
      ) +
      words(fa, size, color),
    0,
    10,
    1,
    turn,
  ),
});

const sticker = (en: string, fa: string, picture: string): Sticker => ({
  says: { en, fa },
  picture,
});

// prettier-ignore
export const STICKERS: ReadonlyMap<string, Sticker> = new Map(Object.entries({
  hello: sticker("Hello!", "سلام!", smiley(OPEN_EYES + GRIN)),
  well_played: sticker("Nice one", "ایول", smiley(oval(INK, -13, -7, 4, 6) + line(INK, 3.5, "M7-6q7-7 14 0M-16 12q16 16 32 0")) + SPARKLES),
  oops: sticker("Oops", "ای وای", smiley(OPEN_EYES + both(line(INK, 3, "M-22-16l12-5")) + oval("#7a1f24", 0, 17, 7, 9) + placed(TEAR, 28, -18))),
  thanks: sticker("Thanks", "مرسی", smiley(both(placed(pip("H", "#e0243c"), -14, -8)) + line(INK, 3.5, "M-14 13q14 14 28 0"))),

  kot: stamp("Kot!", "کوت!", "#c8182e", 34, -12),
  damet_garm: stamp("Damet garm: good on you", "دمت گرم", "#12805c", 20, 8),
  barikala: stamp("Barikala: bravo", "باریکلا", "#2353b8", 25, -7),
  akhe: stamp("Akhe: but why?", "آخه؟", "#8a2bb0", 34, 10),

  four_aces: sticker("All aces", "چهار آس", card("AC", -9, -27) + card("AD", -3, -9) + card("AS", 3, 9) + card("AH", 9, 27)),
  trumped: sticker("Trumped!", "بریدم!", burst("#ff8a3c") + card("AH", -6, -18) + card("2S", 6, 16)),
  your_lead: sticker("Your lead", "دست توئه", oval("#fff", 0, 0, 41) + oval("#12805c", 0, 0, 38) + fill("#fff", "M0-28l24 26H10v28h-20V-2h-14z") + placed(pip("D", "#c8182e"), 0, -5, 0.8)),
  good_hand: sticker("What a hand", "چه دستی!", card("QH", -8, -20) + card("KH", 0, 0) + card("AH", 8, 20) + SPARKLES),

  laughing: sticker("Ha ha ha", "هه هه هه", smiley(GLAD_EYES + GRIN) + both(placed(TEAR, -35, 4, 1.2, 40))),
  too_easy: sticker("Too easy", "آب خوردن", smiley(SHADES + SMIRK)),
  sleepy: sticker("Any day now", "خوابم برد", smiley(both(line(INK, 3.5, "M-21-6q7 7 14 0")) + oval("#7a1f24", 0, 17, 6)) + line("#7db8ff", 4, "M26-40h14L26-26h14M45-22h8l-8 8h8")),
  little_devil: sticker("Watch this", "حالا ببین", both(fill("#e8d5ff", "M-30-18q-12-12-6-27 6 12 20 14z")) + smiley(OPEN_EYES + both(line(INK, 3.5, "M-22-20l15 8")) + SMIRK, "#b06bff")),

  tea: sticker("Tea’s ready", "چایی بزن", oval("#fff", 0, 32, 38, 8) + oval("#2bb3a3", 0, 31, 24, 4) + fill("#dff3ff", "M-19-22h38c0 18-8 20-6 30 6 18 0 24-13 24s-19-6-13-24c2-10-6-12-6-30z") +
    fill("#b8380f", "M-15-12h30c-2 9-7 12-5 21 5 15 0 19-10 19s-15-4-10-19c2-9-3-12-5-21z") + line(GOLD, 3, "M-19-22h38") + line("#fff", 2.5, "M-6-29q-5-5 0-9t0-8M7-29q-5-5 0-9t0-8", 0.8)),
  nazar: sticker("Touch wood", "چشم نخوری", oval("#fff", 0, 0, 40) + oval("#1440b8", 0, 0, 37) + oval("#fff", 0, 0, 24) + oval("#5fc8f7", 0, 0, 16) + oval(INK, 0, 0, 8) + oval("#fff", 4, -4, 2.5)),
  chakerim: sticker("Respect", "چاکریم", bust(PORTRAITS.dash, "#e8b46a")),
  yalda: sticker("Enjoy!", "نوش جان", fill("#1f8f4a", "M-46-14a46 46 0 0 0 92 0z") + fill("#eaffd9", "M-41-14a41 41 0 0 0 82 0z") + fill("#f0384f", "M-37-14a37 37 0 0 0 74 0z") +
    times(5, (i) => placed(oval(INK, 0, 24, 2, 3.5), 0, -14, 1, i * 30 - 60))),

  bordim: sticker("We won!", "بردیم!", CUP + SPARKLES),
  hokm: sticker("Hokm", "حکم", oval(GOLD, 0, 0, 42) + oval("#fffaf0", 0, 0, 38) + [..."SHCD"].map((suit, i) =>
    placed(pip(suit, isRed(suit) ? CLASSIC.red : CLASSIC.black), [0, 21, 0, -21][i] ?? 0, [-21, 0, 21, 0][i] ?? 0, 1.25)).join("")),
  medal: sticker("Champions", "قهرمانیم", fill("#d6283c", "M-26-42h18L10-8H-8z") + fill("#2353b8", "M26-42H8L-10-8H8z") + oval("#c98a1e", 0, 12, 27) + oval(GOLD, 0, 12, 23) + placed(sparkle("#fff"), 0, 12, 2.8)),
  party: sticker("Party time", "بزن و بکوب", placed(smiley(GLAD_EYES + GRIN), 0, 8, 0.85) + fill("#ff5aa8", "M-20-18l4-30 26 24z") +
    times(8, (i) => placed(oval(["#4be8e8", "#ff7ac2", GOLD][i % 3] ?? GOLD, 0, -47, 2.5, 5), 0, 4, 1, i * 32 - 112))),

  crown_gold: sticker("Hakem", "حاکم", placed(CROWN, 0, 2, 1.9) + SPARKLES),
  seven_zip: sticker("Seven–zip", "هفت–هیچ", burst(GOLD) + oval("#43157a", 0, 0, 33) + words("7–0", 32, "#fff")),
  decree: sticker("My rules", "حکم، حکم منه", fill("#f7e3bd", "M-27-34h54v66h-54z") + line("#c99a52", 9, "M-31-34h62M-31 32h62") + line("#8a6a45", 2.5, "M-17-19h34M-17-10h34M-17-1H2") + oval("#c8182e", 11, 14, 11) + placed(pip("S", "#ffe9b0"), 11, 14, 0.6)),
  his_majesty: sticker("Bow down", "تعظیم کن", bust(PORTRAITS.king, "#2f5fb8")),

  streak_fire: sticker("On fire", "آتیش!", placed(FLAME, 0, 2, 1.6)),
  hot_card: sticker("Hot hand", "دستم داغه", both(placed(FLAME, -22, 6, 1.2, -18)) + placed(FLAME, 0, -14, 1.2) + placed(card("AS", 0, 0), 0, 8, 0.8)),
  lightning: sticker("Unstoppable", "مثل برق", oval("#fff", 0, 0, 39) + oval("#27307a", 0, 0, 36) + fill("#ffe14a", "M12-46L-22 6h18l-8 38L24-10H5z")),
  meteor: sticker("Look out!", "بپا نسوزی", placed(FLAME, 6, -6, 1.6, 45) + placed(smiley(SHADES + GRIN, "#ffb03a"), -4, 6, 0.62)),
}));

/** Empty for a name that has no drawing. */
export function drawSticker(name: string, locale: Locale): string {
  const { says, picture, lettered } = STICKERS.get(name) ?? {};
  if (!says || !picture) return "";
  const caption = words(says[locale], Math.min(24, 190 / says[locale].length), "#fff", INK);
  return placed(picture, 60, 50) + (lettered ? "" : placed(caption, 60, 103));
}
