import { createRequire } from "node:module";
import { GlobalFonts, type SKRSContext2D } from "@napi-rs/canvas";

const OWN_FAMILY = "Guildhall Card";
const WEIGHTS = { Medium: 500, ExtraBold: 800 };
/** No font has this character, so it measures the box that stands for a missing one. */
const MISSING = "\u{10fffd}";

for (const weight of Object.keys(WEIGHTS)) {
  const file = `vazirmatn/fonts/ttf/Vazirmatn-${weight}.ttf`;
  GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(file), OWN_FAMILY);
}

/** Vazirmatn has Latin and Persian. The system's emoji and sans-serif fonts supply the rest. */
const FAMILIES = [/^Guildhall/, /emoji/i, /sans|segoe|arial|gothic|hei|pingfang|nirmala/i]
  .flatMap((kind) => GlobalFonts.families.filter(({ family }) => kind.test(family)))
  .map(({ family }) => `"${family}"`)
  .join(", ");

const graphemes = new Intl.Segmenter();
const split = (text: string): string[] => [...graphemes.segment(text)].map((g) => g.segment);

export interface Lettering {
  size: number;
  color: string;
  /** Text that is wider shrinks by up to two fifths, and is then cut short. */
  width: number;
  bold?: boolean;
}

function setFont(canvas: SKRSContext2D, size: number, bold = false): void {
  canvas.font = `${bold ? WEIGHTS.ExtraBold : WEIGHTS.Medium} ${size}px ${FAMILIES}`;
}

/** The text without the characters that no font on this machine has. */
export function legible(canvas: SKRSContext2D, text: string): string {
  setFont(canvas, 100);
  const shapeOf = (glyph: string): string => {
    const box = canvas.measureText(glyph);
    return [box.width, box.actualBoundingBoxAscent, box.actualBoundingBoxRight].join();
  };
  const missing = shapeOf(MISSING);
  const exists = (glyph: string): boolean =>
    /^[ -~]/.test(glyph) || shapeOf([...glyph][0] ?? "") !== missing;
  return split(text).filter(exists).join("").trim();
}

/** Sets the canvas up for a text, and returns as much of it as fits. */
export function fit(canvas: SKRSContext2D, text: string, style: Lettering): string {
  const widthOf = (candidate: string): number => canvas.measureText(candidate).width;
  // A line runs the way of its first letter, whatever the language of the card.
  const first = /\p{L}/u.exec(text)?.[0] ?? "";
  canvas.direction = /[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(first) ? "rtl" : "ltr";
  canvas.fillStyle = style.color;
  setFont(canvas, style.size, style.bold);
  const scale = style.width / widthOf(text);
  if (scale >= 1) return text;

  setFont(canvas, Math.floor(style.size * Math.max(scale, 0.6)), style.bold);
  const kept = split(text).slice(0, 120);
  let fitted = text;
  while (widthOf(fitted) > style.width && kept.pop()) fitted = `${kept.join("")}…`;
  return fitted;
}
