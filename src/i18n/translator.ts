import { IntlMessageFormat } from "intl-messageformat";
import type { Locale, Params } from "../engine/index.ts";
import { renameIn } from "./renaming.ts";

/** Everything that is needed to speak one language. The web app fetches it as it is. */
export interface Phrasebook {
  locale: Locale;
  /** ICU messages by key. */
  messages: Record<string, string>;
  /** Plain names under keys such as `item.picture7`. */
  names: Record<string, string>;
  /** What the realm calls each currency that it has renamed, by its built-in name in lower case. */
  renamed?: Record<string, string>;
  /** The realm's own words for the web app's labels, by their English wording. */
  labels?: Record<string, string>;
}

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

/** The one way that keys and parameters become words, on the server and in the browser. */
export class Translator {
  readonly locale: Locale;
  readonly #book: Phrasebook;
  readonly #formats = new Map<string, IntlMessageFormat>();
  readonly #numbers: Intl.NumberFormat;

  constructor(book: Phrasebook) {
    this.locale = book.locale;
    this.#book = book;
    this.#numbers = new Intl.NumberFormat(book.locale);
  }

  has(key: string): boolean {
    return Object.hasOwn(this.#book.messages, key);
  }

  /**
   * Fills in a message. Three kinds of parameter are put in words first: one called after a kind
   * of content (`item`, `currency`) holds an id, `wait` holds seconds, and `player` a user's name.
   */
  say(key: string, params: Params = {}): string {
    let format = this.#formats.get(key);
    if (!format) {
      if (!this.has(key)) throw new Error(`There is no message "${key}" in ${this.locale}`);
      const message = this.#book.messages[key] as string;
      format = new IntlMessageFormat(message, this.locale, undefined, { ignoreTag: true });
      renameIn(format.getAst(), new Map(Object.entries(this.#book.renamed ?? {})));
      this.#formats.set(key, format);
    }
    const values = Object.entries(params).map(([name, value]) => {
      if (typeof value === "number")
        return [name, name === "wait" ? this.#wait(key, value) : value];
      if (name === "currency") return [name, this.currency(value, params.amount ?? params.price)];
      return [name, name === "player" ? this.isolate(value) : this.name(name, value)];
    });
    return format.format(Object.fromEntries(values) as Params) as string;
  }

  /** After "every", one of a unit goes without its number: "every day". */
  #wait(key: string, seconds: number): string {
    const words = this.duration(seconds);
    const isBare = UNITS.some(([, size]) => size === seconds);
    const recurs = isBare && /(\bevery|هر) \{wait\}/i.test(this.#book.messages[key] ?? "");
    return recurs ? words.replace(/^\p{N}\s*/u, "") : words;
  }

  /**
   * Features that share a code each word it as `refusal.<code>.<of>`, where `of` is a parameter.
   * A refusal that a maker gave no message still says its code.
   */
  refusal({ code, params }: { code: string; params: Params }): string {
    if (code === "invalid_input") return this.#invalidInput(params);
    const key = [`refusal.${code}.${params.of}`, `refusal.${code}`].find((each) => this.has(each));
    return key ? this.say(key, params) : code.replaceAll("_", " ");
  }

  /** A sentence for a mistake that people make. The rest get the validator's words, in English only. */
  #invalidInput(params: Params): string {
    const key = `input.${params.problem}`;
    const field = this.say("input.field", params);
    return this.say(this.has(key) ? key : "refusal.invalid_input", { ...params, field });
  }

  hasName(kind: string, id: string): boolean {
    return Object.hasOwn(this.#book.names, `${kind}.${id}`);
  }

  /** The name of a piece of content, or its id when it has none. */
  name(kind: string, id: string): string {
    return this.#book.names[`${kind}.${id}`] ?? id;
  }

  number(value: number): string {
    return this.#numbers.format(value);
  }

  /** A currency's name, in the singular for an amount of 1 if the realm has given it one. */
  currency(id: string, amount?: unknown): string {
    const isOne = amount === 1 && this.hasName("one_currency", id);
    return this.name(isOne ? "one_currency" : "currency", id);
  }

  money(amount: number, currency: string): string {
    return `${this.number(amount)} ${this.currency(currency, amount)}`;
  }

  list(items: readonly string[], joiner: "and" | "or" = "and"): string {
    const type = joiner === "and" ? "conjunction" : "disjunction";
    return new Intl.ListFormat(this.locale, { type }).format(items);
  }

  /** The two largest units, rounded up, so that waiting this long is always enough. */
  duration(seconds: number): string {
    const whole = Math.max(1, Math.ceil(seconds));
    const step = UNITS[UNITS.findIndex(([, size]) => whole >= size) + 1]?.[1] ?? 1;
    let rest = Math.ceil(whole / step) * step;
    const parts: string[] = [];
    for (const [unit, size] of UNITS) {
      const count = Math.floor(rest / size);
      rest -= count * size;
      if (count === 0) continue;
      parts.push(count.toLocaleString(this.locale, { style: "unit", unit, unitDisplay: "long" }));
    }
    return this.list(parts);
  }

  /** Keeps a name that runs the other way from reordering the sentence around it. */
  isolate(text: string): string {
    const mixed = this.locale === "fa" || /[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(text);
    return mixed ? `\u2068${text}\u2069` : text;
  }
}
