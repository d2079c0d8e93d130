import { matchKey, nearest, plainText } from "../engine/index.ts";
import { currenciesInUse, Refusal, type Currency, type Text } from "../engine/index.ts";
import { parseAmount, type Amount } from "../i18n/index.ts";
import type { Chat, Choice, Param } from "./commands.ts";
import { unquote } from "./parse.ts";

/** How many choices an unclear argument offers. */
export const OFFER_LIMIT = 5;

/** An argument that could not be understood, with what may have been meant. */
export class ArgumentError extends Refusal {
  readonly choices: readonly Choice[];

  constructor(code: string, text: string, choices: readonly Choice[] = []) {
    super(code, { text: [...text].slice(0, 60).join("") });
    this.choices = choices.slice(0, OFFER_LIMIT);
  }
}

export const isAmbiguous = ({ code }: ArgumentError): boolean => code === "invalid_ambiguous";

export const optional = <T>(param: Param<T>): Param<T | undefined> => ({
  ...param,
  optional: true,
});

/** An argument that only buttons fill in, such as the turn that they were drawn for. */
export const internal = <T>(param: Param<T>): Param<T | undefined> => ({
  ...optional(param),
  internal: true,
});

/** Any words, as they were typed. */
export const phrase = (): Param<string> => ({ phrase: true, read: (_chat, text) => text });

const isWhole = (word: string): boolean => /^\d{1,15}$/.test(plainText(word));

export const wholeNumber = (): Param<number> => ({
  kind: "integer",
  fits: isWhole,
  read(_chat, text) {
    if (!isWhole(text)) throw new ArgumentError("invalid_number", text);
    return Number(plainText(text));
  },
});

/** Such as `500`, `1,000`, `2.5k`, `half` or `all`. */
export const amount = (): Param<Amount> => ({
  read(_chat, text) {
    const parsed = parseAmount(text);
    if (parsed === undefined) throw new ArgumentError("invalid_amount", text);
    return parsed;
  },
});

/** Such as `500`, `2.5k` or `0`, where there is no balance to take half or all of. */
export const exactAmount = (): Param<number> => ({
  read(_chat, text) {
    const parsed = plainText(text) === "0" ? 0 : parseAmount(text);
    if (typeof parsed !== "number") throw new ArgumentError("invalid_number", text);
    return parsed;
  },
});

export interface Option {
  readonly id: string;
  readonly name: Text;
  readonly aliases?: readonly string[];
}

const spellingsOf = ({ id, name, aliases = [] }: Option): string[] => [
  id,
  ...Object.values(name),
  ...aliases,
];

/** One of a list, by its id or its name in any language. A near miss is offered, never assumed. */
export function choice<T extends Option>(
  optionsOf: (chat: Chat) => Promise<Iterable<T>> | Iterable<T>,
): Param<T> {
  const offer = ({ t }: Chat, options: T[]): Choice[] =>
    options.map(({ id, name }) => ({ value: id, label: name[t.locale] }));
  return {
    phrase: true,
    isName: true,
    async read(chat, text) {
      const options = [...(await optionsOf(chat))];
      const typed = matchKey(text);
      const byId = options.find(({ id }) => id === plainText(unquote(text)));
      const named = options.filter((option) => spellingsOf(option).map(matchKey).includes(typed));
      const found = byId ?? (named.length === 1 ? named[0] : undefined);
      if (found) return found;
      if (named.length > 1) throw new ArgumentError("invalid_ambiguous", text, offer(chat, named));
      throw new ArgumentError(
        "unknown_choice",
        text,
        offer(chat, nearest(text, options, spellingsOf)),
      );
    },
    suggest: async (chat, text) =>
      offer(chat, nearest(text, [...(await optionsOf(chat))], spellingsOf)),
  };
}

/** Typed, it takes one word, and so needs no `|` before a phrase. */
export const oneWord = <T>(param: Param<T>): Param<T> => ({ ...param, phrase: false });

/** A realm may give one currency a name that is another's id. The name then wins. */
export function currency(): Param<Option> {
  const all = choice(({ content }) => content.currencies.values());
  const offered = choice(({ content }) => currenciesInUse(content));
  const named = ({ content }: Chat, text: string): Currency | undefined =>
    currenciesInUse(content).find(({ name, singular = "" }) =>
      [...Object.values(name), singular].some((each) => each && matchKey(each) === matchKey(text)),
    );
  return {
    ...oneWord(all),
    read: (chat, text) => named(chat, text) ?? all.read(chat, text),
    suggest: async (chat, text) =>
      ((await offered.suggest?.(chat, text)) ?? []).map(({ value, label }) => ({
        label,
        value: (named(chat, value)?.id ?? value) === value ? value : label,
      })),
  };
}
