import type { IntlMessageFormat } from "intl-messageformat";

type Parts = ReturnType<IntlMessageFormat["getAst"]>;

/** The type of the parts that are plain words. */
const LITERAL = 0;

/** A whole word that is not a command, such as `.cookies`, with any Persian ezafe mark on it. */
const WORD = /(?<![\p{L}./\u200c])(\p{L}+)\u0654?(?![\p{L}\p{M}]|\u200c(?!ها))/gu;

type Renamed = Readonly<Record<string, string>>;

/** Texts spell out the currencies of their games, so a new name is put into their words. */
export const renameWords = (text: string, renamed: Renamed): string =>
  text.replace(WORD, (whole, word: string) => {
    const lower = word.toLowerCase();
    const name = Object.hasOwn(renamed, lower) ? renamed[lower] : undefined;
    if (name === undefined) return whole;
    return word === lower && /^\p{Lu}\p{Ll}+$/u.test(name) ? name.toLowerCase() : name;
  });

export function renameIn(parts: Parts, renamed: Renamed): void {
  for (const part of parts) {
    if ("options" in part) {
      for (const { value } of Object.values(part.options)) renameIn(value, renamed);
    } else if ("value" in part && Number(part.type) === LITERAL) {
      part.value = renameWords(part.value, renamed);
    }
  }
}
