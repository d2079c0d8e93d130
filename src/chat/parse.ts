import { distance } from "fastest-levenshtein";
import { fold } from "../engine/index.ts";
import { partsOf, type ChatCommand, type Param, type ParamsByName } from "./commands.ts";

const split = (text: string): string[] =>
  text.split(/[\s\p{Cc}]+/u).filter((word) => fold(word) !== "");

/** Splits a message into words, without its leading dot or slash. */
export const wordsOf = (text: string): string[] => split(text.replace(/^[\s\p{Cf}]*[./．]?/u, ""));

type Named = Pick<ChatCommand, "name" | "aliases">;

export const namesOf = (command: Named): string[] => [command.name, ...(command.aliases ?? [])];

/** The command that the first words name, the longer name winning, and the words after it. */
export function findCommand<Command extends Named>(
  commands: readonly Command[],
  words: readonly string[],
): { command: Command; rest: string[] } | undefined {
  for (const length of [2, 1]) {
    const typed = fold(words.slice(0, length).join(" "));
    const command = commands.find((candidate) => namesOf(candidate).includes(typed));
    if (command) return { command, rest: words.slice(length) };
  }
  return undefined;
}

/** Deals words out to a command's arguments. Undefined when words are missing or left over. */
export function dealWords(
  params: ParamsByName,
  words: readonly string[],
): Record<string, string> | undefined {
  const parts = partsOf(params);
  if (parts.length <= 1) return dealPart(parts[0] ?? [], words);
  const pieces = words.join(" ").split("|");
  pieces.push(pieces.splice(parts.length - 1).join("|"));
  const dealt = parts.map((part, index) => dealPart(part, split(pieces[index] ?? "")));
  if (!dealt.every((each) => each !== undefined)) return undefined;
  return Object.fromEntries(dealt.flatMap((each) => Object.entries(each)));
}

/** From the front up to the phrase, from the back down to it, and the middle to the phrase. */
function dealPart(
  all: readonly [string, Param][],
  words: readonly string[],
): Record<string, string> | undefined {
  const phraseAt = all.findIndex(([, param]) => param.phrase);
  const phrase = all[phraseAt];
  const rest = [...words];
  const dealt: Record<string, string> = {};

  const deal = (some: typeof all, end: 0 | -1, spare: number): void => {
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

/** Takes arguments that came by name. Undefined when one that is needed is missing or blank. */
export function pickNamed(
  params: ParamsByName,
  args: Readonly<Record<string, string>>,
): Record<string, string> | undefined {
  const picked: Record<string, string> = {};
  for (const [name, { optional }] of Object.entries(params)) {
    const text = split(args[name] ?? "").join(" ");
    if (text !== "") picked[name] = text;
    else if (!optional) return undefined;
  }
  return picked;
}

/** `Picture 7`, `picture_7` and `"picture7"` are the same thing to type. */
export const squash = (text: string): string => fold(text).replace(/[\s_\-'"‘’“”«»]/g, "");

/** The candidates that someone may have meant by a text, likeliest first. */
export function nearest<T>(
  text: string,
  candidates: readonly T[],
  spellingsOf: (candidate: T) => readonly string[],
): T[] {
  const typed = squash(text);
  const slack = Math.max(typed.length > 3 ? 2 : 1, Math.floor(typed.length / 3));
  const gapTo = (spelling: string): number => {
    const squashed = squash(spelling);
    if (squashed.startsWith(typed)) return 0;
    return typed.length > 2 && squashed.includes(typed) ? 0.5 : distance(typed, squashed);
  };
  return candidates
    .map((candidate) => ({ candidate, gap: Math.min(...spellingsOf(candidate).map(gapTo)) }))
    .filter(({ gap }) => gap <= slack)
    .sort((a, b) => a.gap - b.gap)
    .map(({ candidate }) => candidate);
}
