// A realm may rename a feature's currency. The new name then replaces the old in that feature's texts.
import { renameWords, type Renamed } from "../../common/renaming.ts";
import { inEveryLocale, LOCALES, type Locale, type Text } from "../../common/text.ts";
import { declarerOf } from "./declarers.ts";
import { Wording } from "../content/parts.ts";
import { isSame } from "../content/trees.ts";
import type { Content } from "./content.ts";

const known = new WeakMap<Content["currencies"], Partial<Record<Locale, Renamed>>>();

function findRenamed({ features, currencies }: Content, locale: Locale): Renamed {
  const renamed = new Map<string, string>();
  const declared = features.flatMap(({ content }) => Object.entries(content?.currencies ?? {}));
  for (const [id, { name }] of declared) {
    const [before, currency] = [Wording.parse(name)[locale], currencies.get(id)];
    if (!currency || currency.name[locale] === before) continue;
    const word = before.toLowerCase();
    renamed.set(word, currency.name[locale]);
    // Persian counts with the singular, and so has only one form.
    if (locale === "en" && word.endsWith("s"))
      renamed.set(word.slice(0, -1), currency.singular ?? currency.name.en);
  }
  return renamed;
}

export function renamedIn(content: Content, locale: Locale): Renamed {
  const byLocale = known.get(content.currencies) ?? {};
  known.set(content.currencies, byLocale);
  return (byLocale[locale] ??= findRenamed(content, locale));
}

/** The same content, unless it renames a currency or gives one a singular. */
export function withCurrencyNames(content: Content): Content {
  const singulars = [...content.currencies.values()].flatMap(({ id, name, singular }) =>
    singular ? [[`one_currency.${id}`, { ...name, en: singular }] as const] : [],
  );
  const isRenamed = LOCALES.some((locale) => renamedIn(content, locale).size > 0);
  if (!isRenamed && singulars.length === 0) return content;

  const names = new Map<string, Text>([...content.names, ...singulars]);
  const rename = (text: Text | undefined): Text | undefined =>
    text && inEveryLocale((locale) => renameWords(text[locale], renamedIn(content, locale)));

  function renameTable<T extends { name?: Text; description?: Text }>(
    table: ReadonlyMap<string, T>,
    kind: string,
    section: string,
  ): ReadonlyMap<string, T> {
    const rows = [...table].map(([id, old]): [string, T] => {
      if (!declarerOf(content.features, `${section}.${id}`)) return [id, old];
      const [name, description] = [rename(old.name), rename(old.description)];
      if (isSame([name, description], [old.name, old.description])) return [id, old];
      if (name && names.has(`${kind}.${id}`)) names.set(`${kind}.${id}`, name);
      return [id, { ...old, name, description }];
    });
    return new Map(rows);
  }

  return {
    ...content,
    achievements: renameTable(content.achievements, "achievement", "achievements"),
    categories: renameTable(content.categories, "category", "categories"),
    stats: renameTable(content.stats, "stat", "stats"),
    boards: renameTable(content.boards, "board", "leaderboards"),
    quests: renameTable(content.quests, "quest", "quests"),
    names,
  };
}
