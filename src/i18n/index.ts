import { LRUCache } from "lru-cache";
import { engineStrings, LOCALES, renamedIn } from "../engine/index.ts";
import type { Content, Feature, Locale } from "../engine/index.ts";
import { Translator, type Phrasebook } from "./translator.ts";

export { parseAmount, resolveAmount, type Amount } from "./amounts.ts";
export { sayBundle, sayChance } from "./bundles.ts";
export { Translator, type Phrasebook };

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
  return {
    locale,
    messages,
    names: Object.fromEntries([...content.names].map(([key, name]) => [key, name[locale]])),
    renamed: Object.fromEntries(renamedIn(content, locale)),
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
