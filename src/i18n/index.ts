import { engineStrings, inEveryLocale, LOCALES, Wording } from "../engine/index.ts";
import type { Content, Feature, Locale } from "../engine/index.ts";
import { renameWords } from "./renaming.ts";
import { Translator, type Phrasebook } from "./translator.ts";

export { parseAmount, resolveAmount, type Amount } from "./amounts.ts";
export { sayBundle, sayChance } from "./bundles.ts";
export { renameWords, Translator, type Phrasebook };

export function renamedIn(
  { features, currencies }: Content,
  locale: Locale,
): Record<string, string> {
  const declared = features.flatMap(({ content }) => Object.entries(content?.currencies ?? {}));
  const pairs = declared.flatMap(([id, { name }]) => {
    const [before, now] = [Wording.parse(name)[locale], currencies.get(id)?.name[locale]];
    return now === undefined || now === before ? [] : [[before.toLowerCase(), now] as const];
  });
  return Object.fromEntries(pairs);
}

export function phrasebookOf(
  features: readonly Feature[],
  content: Content,
  locale: Locale,
): Phrasebook {
  const strings = [engineStrings, ...features.flatMap((feature) => feature.strings ?? [])];
  const books = [
    ...strings.flatMap((each) => [each.en, each[locale]]),
    content.translations[locale],
  ];
  const renamed = renamedIn(content, locale);
  return {
    locale,
    messages: Object.fromEntries(
      books.flatMap((book = {}) => Object.entries(book).filter(([, text]) => text !== undefined)),
    ),
    names: Object.fromEntries(
      [...content.names].map(([key, name]) => [
        key,
        // A quest's name is a sentence that says what to do.
        key.startsWith("quest.") ? renameWords(name[locale], renamed) : name[locale],
      ]),
    ),
    renamed,
    labels: content.labels[locale] ?? {},
  };
}

const translators = new WeakMap<Content, Record<Locale, Translator>>();

/** Takes an effect's context, or anything with the same three parts. */
export function translatorOf(from: {
  engine: { features: readonly Feature[] };
  content: Content;
  locale: Locale;
}): Translator {
  const { engine, content } = from;
  let known = translators.get(content);
  if (!known) {
    known = inEveryLocale((each) => new Translator(phrasebookOf(engine.features, content, each)));
    translators.set(content, known);
  }
  return known[from.locale];
}

/** The first of someone's languages, such as `fa-IR`, that Guildhall speaks. */
export const matchLocale = (languages: readonly string[]): Locale | undefined =>
  languages
    .map((tag) => LOCALES.find((locale) => locale === tag.trim().toLowerCase().split(/[-;]/)[0]))
    .find(Boolean);
