/** New names, by the built-in word in lower case. */
export type Renamed = ReadonlyMap<string, string>;

/** A whole word that is not a command, such as `.cookies`, with any Persian ezafe mark on it. */
const WORD = /(?<![\p{L}./\u200c])(\p{L}+)\u0654?(?![\p{L}\p{M}]|\u200c(?!ها|تان))/gu;

/** Texts spell out the currencies of their games, so a new name is put into their words. */
export const renameWords = (text: string, renamed: Renamed): string =>
  text.replace(WORD, (whole, word: string) => {
    const lower = word.toLowerCase();
    const name = renamed.get(lower);
    if (name === undefined) return whole;
    return word === lower && /^\p{Lu}\p{Ll}+$/u.test(name) ? name.toLowerCase() : name;
  });
