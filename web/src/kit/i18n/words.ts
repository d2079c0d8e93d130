import { createContext, use } from "react";
import type { Params } from "../../../../src/common/refusal.ts";
import { renameWords, type Renamed } from "../../../../src/common/renaming.ts";
import type { Text } from "../../../../src/common/text.ts";
import { Translator, type Phrasebook } from "../../../../src/i18n/translator.ts";
import { currentLocale } from "./locale.ts";

/** A page's messages. Only English is required, and any other language must have every key. */
export interface OwnStrings<Key extends string> {
  en: Record<Key, string>;
  fa?: Record<NoInfer<Key>, string>;
}

export const defineStrings = <Key extends string>(strings: OwnStrings<Key>): OwnStrings<Key> =>
  strings;

/** A short text, in English alone or by language. */
export type Label = string | (Partial<Text> & { en: string });

/** The server's translator, with one page's messages, and the formats that only a page needs. */
export class Words<Key extends string = string> extends Translator {
  readonly #labels: Map<string, string>;
  readonly #renamed: Renamed;

  constructor(book: Phrasebook, strings: OwnStrings<string>) {
    const labels = new Map(Object.entries(book.labels ?? {}));
    const own = Object.entries({ ...strings.en, ...strings[book.locale] }).map(
      ([key, message]) => [key, labels.get(strings.en[key] ?? "") ?? message] as const,
    );
    super({ ...book, messages: { ...book.messages, ...Object.fromEntries(own) } });
    this.#labels = labels;
    this.#renamed = new Map(Object.entries(book.renamed ?? {}));
  }

  /** A label in the reader's language, or the realm's own word for it. */
  label(label: Label): string {
    const text: Exclude<Label, string> = typeof label === "string" ? { en: label } : label;
    return this.#labels.get(text.en) ?? renameWords(text[this.locale] ?? text.en, this.#renamed);
  }

  override say(key: Key, params?: Params): string {
    return super.say(key, params);
  }

  /** In the reader's zone. Persian dates are Solar Hijri. */
  date(instant: string): string {
    return new Date(instant).toLocaleDateString(this.locale, { dateStyle: "medium" });
  }

  dateTime(instant: string, timeZone?: string): string {
    const style = { dateStyle: "medium", timeStyle: "short", timeZone } as const;
    return new Date(instant).toLocaleString(this.locale, style);
  }

  /** Such as `71.9K`, where room is short, and never rounded up. Four digits are written in full. */
  compact(value: number): string {
    if (Math.abs(value) < 10_000) return this.number(value);
    const style = {
      notation: "compact",
      maximumSignificantDigits: 3,
      roundingMode: "trunc",
    } as const;
    return value.toLocaleString(this.locale, style);
  }

  percent(fraction: number): string {
    return fraction.toLocaleString(this.locale, { style: "percent", maximumFractionDigits: 2 });
  }

  /** Such as `0:14` or `3:59:07`. */
  clock(seconds: number): string {
    const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
    return parts
      .slice(seconds < 3600 ? 1 : 0)
      .map((part, index) =>
        part.toLocaleString(this.locale, { minimumIntegerDigits: index > 0 ? 2 : 1 }),
      )
      .join(":");
  }
}

/** Until the server's phrasebook arrives, the app has only its own strings. */
export const PhrasebookContext = createContext<Phrasebook>({
  locale: currentLocale(),
  messages: {},
  names: {},
});

export const usePhrasebook = (): Phrasebook => use(PhrasebookContext);

const made = new WeakMap<Phrasebook, WeakMap<object, Words>>();

function wordsOf(book: Phrasebook, strings: OwnStrings<string>): Words {
  const byStrings = made.get(book) ?? new WeakMap<object, Words>();
  const words = byStrings.get(strings) ?? new Words(book, strings);
  made.set(book, byStrings.set(strings, words));
  return words;
}

/** A translator whose `say` takes only the keys of `strings`. */
export const useStrings = <Key extends string>(strings: OwnStrings<Key>): Words<Key> =>
  wordsOf(use(PhrasebookContext), strings);

const NO_STRINGS = { en: {} };

/** A translator for the server's own messages, names and formats. */
export const useTranslator = (): Words => useStrings<string>(NO_STRINGS);
