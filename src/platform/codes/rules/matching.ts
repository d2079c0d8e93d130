import { texts } from "guildhall/rules";

/** The matcher of names keeps a gap between two numbers, and a code does not. */
export const keyOf = (code: string): string => texts.matchKey(code).replaceAll(" ", "");

/** A text with the code blanked out, whatever its case, spaces and dashes. */
export function withoutCode(text: string, code: string): string {
  const letters = code.match(/[\p{L}\p{N}]/gu) ?? [];
  return text.replace(new RegExp(letters.join("[^\\p{L}\\p{N}]*"), "giu"), "…");
}
