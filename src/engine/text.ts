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
 * The form in which typed text is compared: no case, no invisible characters, single spaces,
 * and the same letters and digits from Arabic, Persian and Latin keyboards.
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
