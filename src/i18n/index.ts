import { LRUCache } from "lru-cache";
import { engineStrings, LOCALES, Wording } from "../engine/index.ts";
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

function messagesOf(
  features: readonly Feature[],
  content: Content,
  locale: Locale,
): Phrasebook["messages"] {
  const strings = [engineStrings, ...features.flatMap((feature) => feature.strings ?? [])];
  const books = [
    ...strings.flatMap((each) => [each.en, each[locale]]),
    content.translations[locale],
  ];
  return Object.fromEntries(
    books.flatMap((book = {}) => Object.entries(book).filter(([, text]) => text !== undefined)),
  );
}

export const phrasebookOf = (
  features: readonly Feature[],
  content: Content,
  locale: Locale,
): Phrasebook => withNames(messagesOf(features, content, locale), content, locale);

function withNames(messages: Phrasebook["messages"], content: Content, locale: Locale): Phrasebook {
  const renamed = renamedIn(content, locale);
  return {
    locale,
    messages,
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

type ByLocale<T> = Partial<Record<Locale, T>>;

/** Contents that differ only in what staff have set share their items, and also their messages. */
const messages = new WeakMap<Content["items"], ByLocale<Phrasebook["messages"]>>();
/** They share their names too, unless staff have renamed something. */
const translators = new LRUCache<Content["names"], ByLocale<Translator>>({
  max: 128,
  memoMethod: () => ({}),
});

/** Takes an effect's context, or anything with the same three parts. */
export function translatorOf(from: {
  engine: { features: readonly Feature[] };
  content: Content;
  locale: Locale;
}): Translator {
  const { engine, content, locale } = from;
  const known = translators.memo(content.names);
  if (known[locale]) return known[locale];
  const shared = messages.get(content.items) ?? {};
  messages.set(content.items, shared);
  shared[locale] ??= messagesOf(engine.features, content, locale);
  return (known[locale] = new Translator(withNames(shared[locale], content, locale)));
}

/** The first of someone's languages, such as `fa-IR`, that Guildhall speaks. */
export const matchLocale = (languages: readonly string[]): Locale | undefined =>
  languages
    .map((tag) => LOCALES.find((locale) => locale === tag.trim().toLowerCase().split(/[-;]/)[0]))
    .find(Boolean);
