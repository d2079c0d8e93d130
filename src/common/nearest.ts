import { distance } from "fastest-levenshtein";
import { matchKey } from "./text.ts";

/** The candidates that someone may have meant by a text, likeliest first. */
export function nearest<T>(
  text: string,
  candidates: readonly T[],
  spellingsOf: (candidate: T) => readonly string[],
): T[] {
  const typed = matchKey(text);
  const slack = Math.max(typed.length > 3 ? 2 : 1, Math.floor(typed.length / 3));
  const gapTo = (spelling: string): number => {
    const key = matchKey(spelling);
    if (key.startsWith(typed)) return 0;
    return typed.length > 2 && key.includes(typed) ? 0.5 : distance(typed, key);
  };
  return candidates
    .map((candidate) => ({ candidate, gap: Math.min(...spellingsOf(candidate).map(gapTo)) }))
    .filter(({ gap }) => gap <= slack)
    .sort((a, b) => a.gap - b.gap)
    .map(({ candidate }) => candidate);
}
