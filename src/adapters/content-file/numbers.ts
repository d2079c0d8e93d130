import { plainText } from "../../engine/index.ts";

const GROUPED = /^-?[1-9]\d{0,2}([,_'٬ ]\d{3})+(\.\d+)?$/;

/** A number as people type it, which YAML takes for text: 1,000, 1_000 or Persian digits. */
export function readNumber(typed: string): number | undefined {
  // Superscripts and fractions would otherwise fold into plain digits.
  if (/\p{No}/u.test(typed)) return undefined;
  const text = plainText(typed);
  const isNumber = GROUPED.test(text) || /^-?\d+(_\d+)*$/.test(text);
  return isNumber ? Number(text.replace(/[^\d.-]/g, "")) : undefined;
}

/** Advice for a number that YAML reads without complaint, but perhaps not as it was meant. */
export function doubtAbout(typed: string): string | undefined {
  if (!/^[1-9]\d{0,2}\.000$/.test(typed)) return undefined;
  return `${typed} can be read two ways; write ${Number(typed)} or ${typed.replace(".", "")}`;
}

/**
 * Reads numbers that stand in a list with only a comma between them. `1,000` is one number and
 * `1,10` is two. `1,500` could be either, so it gets advice instead.
 */
export function readRun(parts: readonly string[]): number[] | string {
  const typed = parts.join(",");
  const whole = readNumber(typed);
  const hasPadding = parts.slice(1).some((part) => /^0\d/.test(part));
  if (whole !== undefined && hasPadding) return [whole];
  if (whole === undefined && !hasPadding) return parts.map(Number);
  const example = whole === undefined ? "" : `: ${whole}, or ${parts.join(", ")}`;
  return `${typed} can be read two ways; put commas only between numbers, each with a space${example}`;
}
