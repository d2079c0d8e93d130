import { texts } from "guildhall/sdk";
import { distance } from "fastest-levenshtein";

const NEGATION = /n['’]t\b|\bnot?\b|(^|\s)نمی/iu;

/** Whether one label can be the other with its spelling corrected. `8pm` is no misspelt `9pm`. */
export function isRespelling(one: string, other: string): boolean {
  const [a, b] = [texts.matchKey(one), texts.matchKey(other)];
  const sorted = (text: string): string => [...text].sort().join("");
  if (a.replace(/\D/g, "") !== b.replace(/\D/g, "")) return false;
  if (NEGATION.test(one) !== NEGATION.test(other)) return false;
  const slack = Math.max(
    Math.floor((Math.max(a.length, b.length) - 1) / 4),
    sorted(a) === sorted(b) ? 2 : 0,
  );
  return distance(a, b) <= slack;
}
