import { IntlMessageFormat } from "intl-messageformat";
import type { ContentProvider } from "./definitions.ts";
import { engineStrings } from "./strings.ts";
import { LOCALES, type Locale, type Strings } from "../../common/text.ts";
import { HINT_LIMIT, hintFor, type ContentProblem } from "./problems.ts";
import { branchOf, type Tree } from "./trees.ts";

type Parts = ReturnType<IntlMessageFormat["getAst"]>;

/** The type of the parts that are plain words. */
const LITERAL = 0;

const parametersIn = (parts: Parts): string[] =>
  parts.flatMap((part) => [
    ...("value" in part && Number(part.type) !== LITERAL ? [part.value] : []),
    ...("options" in part ? Object.values(part.options) : []).flatMap(({ value }) =>
      parametersIn(value),
    ),
  ]);

const parametersOf = (message: string, locale: Locale): string[] =>
  parametersIn(new IntlMessageFormat(message, locale, undefined, { ignoreTag: true }).getAst());

export function isValidMessage(message: string): boolean {
  try {
    parametersOf(message, "en");
    return true;
  } catch {
    return false;
  }
}

function findFault(message: string, locale: Locale, known: string[]): string | undefined {
  if (!isValidMessage(message)) return "this is not a valid ICU message; check its { and }";
  const stray = parametersOf(message, locale).find((name) => !known.includes(name));
  return stray && `this message has no parameter "${stray}"${hintFor(stray, known)}`;
}

/** A translation must replace a message that exists, and use only that message's parameters. */
export function checkTranslations(
  features: readonly ContentProvider[],
  own: Tree,
): ContentProblem[] {
  const books: Partial<Strings>[] = [
    engineStrings,
    ...features.flatMap(({ strings }) => strings ?? []),
  ];
  const keys = books.flatMap(({ en = {} }) => Object.keys(en));
  let strays = 0;
  return LOCALES.flatMap((locale) =>
    Object.entries(branchOf(branchOf(own, "translations"), locale)).flatMap(([key, text]) => {
      if (typeof text !== "string") return [];
      const path = ["translations", locale, key];
      const book = books.find(({ en = {} }) => Object.hasOwn(en, key));
      if (!book) {
        const hint = strays++ < HINT_LIMIT ? hintFor(key, keys) : "";
        return { path, message: `there is no message "${key}"${hint}` };
      }
      const known = LOCALES.flatMap((each) => parametersOf(book[each]?.[key] ?? "", each));
      const message = findFault(text, locale, [...new Set(known)]);
      return message ? { path, message } : [];
    }),
  );
}

/** A label is named by its English wording, so that says which parameters it has. */
export const checkLabels = (own: Tree): ContentProblem[] =>
  LOCALES.flatMap((locale) =>
    Object.entries(branchOf(branchOf(own, "labels"), locale)).flatMap(([english, text]) => {
      if (typeof text !== "string") return [];
      const known = [...english.matchAll(/\{\s*(\w+)/g)].map(([, name = ""]) => name);
      const message = findFault(text, locale, known);
      return message ? { path: ["labels", locale, english], message } : [];
    }),
  );
