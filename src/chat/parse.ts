import { BLANKS, matchKey, plainText } from "../engine/index.ts";
import { partsOf, type ChatCommand, type Param, type ParamsByName } from "./commands.ts";
import { translateName } from "./persian.ts";

const split = (text: string): string[] =>
  text
    .replace(/\p{Cc}/gu, " ")
    .split(BLANKS)
    .filter((word) => plainText(word) !== "");

/** Splits a message into words, without its leading dot or slash. */
export const wordsOf = (text: string): string[] =>
  split(text.replace(/^[\s\p{Cf}\p{Default_Ignorable_Code_Point}]*[./．]?/u, ""));

type Named = Pick<ChatCommand, "name" | "aliases">;

export const namesOf = (command: Named): string[] => [command.name, ...(command.aliases ?? [])];

/** Compared word by word, so that `.poke s` is not `.pokes`. */
export const commandKey = (words: readonly string[]): string => words.map(matchKey).join(" ");

/** A Persian half space may be typed as a space, or left out. */
export const keysOfName = (name: string): string[] =>
  [name, name.replaceAll("\u200c", " ")].map((spelling) => commandKey(split(spelling)));

const knownKeys = new WeakMap<Named, { declared: string[]; translated: string[] }>();

export function keysOf(command: Named): { declared: string[]; translated: string[] } {
  let keys = knownKeys.get(command);
  if (!keys) {
    const translated = translateName(command.name);
    keys = {
      declared: namesOf(command).flatMap(keysOfName),
      translated: translated ? keysOfName(translated) : [],
    };
    knownKeys.set(command, keys);
  }
  return keys;
}

/** The command that the first words name, the longer name winning, and the words after it. */
export function findCommand<Command extends Named>(
  commands: readonly Command[],
  words: readonly string[],
): { command: Command; rest: string[] } | undefined {
  for (const length of [4, 3, 2, 1]) {
    const typed = commandKey(words.slice(0, length));
    const command =
      commands.find((candidate) => keysOf(candidate).declared.includes(typed)) ??
      commands.find((candidate) => keysOf(candidate).translated.includes(typed));
    if (command) return { command, rest: words.slice(length) };
  }
  return undefined;
}

/** The text of each argument, by its name. */
export type Typed = Record<string, string>;

type Part = readonly [string, Param][];

const QUOTE = "[\"“”„«»'‘’]";
const QUOTED = new RegExp(`^${QUOTE}(.+)${QUOTE}$`, "u");
const QUOTED_START = new RegExp(`^${QUOTE}.+${QUOTE} `, "u");

export const unquote = (text: string): string => QUOTED.exec(text)?.[1] ?? text;

/**
 * The ways to assign words to a command's arguments, the usual one first. There are none when words
 * are missing or left over.
 */
export function dealWords(params: ParamsByName, words: readonly string[]): Typed[] {
  const parts = partsOf(params);
  if (parts.length <= 1) return waysToDeal(parts[0] ?? [], words);
  const pieces = words.join(" ").split("|");
  pieces.push(pieces.splice(parts.length - 1).join("|"));
  return parts.reduce<Typed[]>(
    (earlier, part, index) => {
      const ways = waysToDeal(part, split(pieces[index] ?? ""));
      return earlier.flatMap((before) => ways.map((way) => ({ ...before, ...way })));
    },
    [{}],
  );
}

/** The last words of a name can pass for optional arguments: `Rex 2` is Rex twice, or Rex 2. */
function waysToDeal(part: Part, words: readonly string[]): Typed[] {
  const usual = dealPart(part, words);
  if (!usual) return [];
  const nameAt = part.findIndex(([, { phrase, isName }]) => phrase && isName);
  const name = part[nameAt]?.[0];
  if (name === undefined || !(name in usual)) return [usual];

  const needed = part.filter(([, { optional }], index) => index <= nameAt || !optional);
  const longer = dealPart(needed, words);
  // Quotes say where the name ends.
  const differs = longer && longer[name] !== usual[name] && !QUOTED_START.test(longer[name] ?? "");
  return differs ? [usual, longer] : [usual];
}

/**
 * Assigns the first words to the arguments before the phrase, the last to those after it, and the
 * rest to the phrase.
 */
function dealPart(all: Part, words: readonly string[]): Typed | undefined {
  const phraseAt = all.findIndex(([, param]) => param.phrase);
  const phrase = all[phraseAt];
  const rest = [...words];
  const dealt: Typed = {};

  const deal = (some: Part, end: 0 | -1, spare: number): void => {
    for (const [name, param] of some) {
      const word = rest.at(end);
      if (word === undefined) return;
      if (param.optional && (rest.length <= spare || param.fits?.(word) === false)) continue;
      dealt[name] = word;
      rest.splice(end, 1);
    }
  };
  const spare = phrase && !phrase[1].optional ? 1 : 0;
  deal(phrase ? all.slice(0, phraseAt) : all, 0, spare);
  if (phrase) {
    deal(all.slice(phraseAt + 1).reverse(), -1, spare);
    if (rest.length > 0) dealt[phrase[0]] = rest.splice(0).join(" ");
  }
  const complete = all.every(([name, { optional }]) => optional || name in dealt);
  return complete && rest.length === 0 ? dealt : undefined;
}

/** Takes arguments that came by name: in one way, or in none when a needed one is blank. */
export function pickNamed(params: ParamsByName, args: Readonly<Typed>): Typed[] {
  const picked: Typed = {};
  for (const [name, { optional }] of Object.entries(params)) {
    const text = split(args[name] ?? "").join(" ");
    if (text !== "") picked[name] = text;
    else if (!optional) return [];
  }
  return [picked];
}
