export const LOCALES = ["en", "fa"] as const;
export type Locale = (typeof LOCALES)[number];

/** A name in every language. */
export type Text = Readonly<Record<Locale, string>>;

/** ICU messages by language and key. */
export type Strings = Readonly<Record<Locale, Readonly<Record<string, string>>>>;

/** Makes the compiler insist that every English message has its Persian twin. */
export const defineStrings = <Key extends string>(strings: {
  en: Record<Key, string>;
  fa: Record<NoInfer<Key>, string>;
}): Record<Locale, Record<Key, string>> => strings;

export const inEveryLocale = <T>(make: (locale: Locale) => T): Record<Locale, T> => ({
  en: make("en"),
  fa: make("fa"),
});

/**
 * Lower case, single spaces, and the same letters and digits from Arabic, Persian and Latin
 * keyboards. Stored keys are made with it, so its output must never change. To compare what people
 * type, use `matchKey`.
 */
export const fold = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\p{Cf}]/gu, "")
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replaceAll("\u064a", "\u06cc")
    .replaceAll("\u0643", "\u06a9")
    .trim();

/** Characters that are drawn as a gap: white space, Hangul fillers and the empty Braille cell. */
export const BLANKS = /[\s\u115f\u1160\u2800\u3164\uffa0]+/gu;

/** Text as a reader sees it, with its punctuation: the form in which to parse numbers and dates. */
export const plainText = (text: string): string =>
  fold(
    text
      .replace(/(?![\u115f\u1160\u3164\uffa0])\p{Default_Ignorable_Code_Point}/gu, "")
      .replace(BLANKS, " "),
  ).replace(/ +/g, " ");

/** Accents, Hebrew and Arabic vowel points, and the stroke that stretches an Arabic word. */
const ACCENTS = /[\u0300-\u036f]|[\u05b0-\u05c7]|[\u064b-\u065f]|\u0670|\u0640/gu;

/** Spaces and punctuation, with the letters and accents that people type as apostrophes. */
const SEPARATORS = /[ \p{P}`\u02b9-\u02bf]+/gu;

const pairs = (from: string, to: string): [string, string][] =>
  [...from].map((letter, index) => [letter, to.charAt(index)]);

/** Letters that look like others in either case, or that are typed as others. */
const LOOK_ALIKES = new Map([
  ...pairs("øłđħı", "oldhi"),
  ...pairs("авекмнорстухѕіј", "abekmhopctyxsij"),
  ...pairs("αβεζηικμνορτυχς", "abezhikmnoptyxσ"),
  ...pairs("\u064a\u0649\u0629\u06d5\u06be\u06c1", "\u06cc\u06cc\u0647\u0647\u0647\u0647"),
  ["ß", "ss"],
  ["æ", "ae"],
  ["œ", "oe"],
]);

const isDigit = (character = ""): boolean => character >= "0" && character <= "9";

/**
 * The form in which names and typed words are compared. It ignores case, accents, invisible
 * characters, spaces and punctuation, but keeps numbers apart: `picture 12` is `picture12`, and
 * `picture1 2` is not. A text of punctuation alone keeps it.
 *
 * Names are listed under this key, so a change here needs a migration that lists them again.
 */
export function matchKey(text: string): string {
  const letters = plainText(text)
    .normalize("NFD")
    .replace(ACCENTS, "")
    .replace(/\P{ASCII}/gu, (letter) => LOOK_ALIKES.get(letter) ?? letter);
  const key = letters.replace(SEPARATORS, (gap, at: number) =>
    isDigit(letters[at - 1]) && isDigit(letters[at + gap.length]) ? " " : "",
  );
  return (key || letters.replaceAll(" ", "")).normalize("NFC");
}

export const isSameText = (one: string, other: string): boolean =>
  matchKey(one) === matchKey(other);

/** For a search box: whether every typed word is somewhere in the text. */
export function containsText(text: string, typed: string): boolean {
  const key = matchKey(text);
  return typed.split(BLANKS).every((word) => key.includes(matchKey(word)));
}
