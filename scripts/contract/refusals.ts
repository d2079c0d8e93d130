import ts from "typescript";
import { findNodes } from "./source.ts";

/** Each code's HTTP status. */
export type Refusals = Record<string, number>;

const MESSAGE = "refusal.";

/**
 * A code exists while it has a message and some other line names it, so a message that was left
 * behind does not count. `find(table, "item", id)` names `unknown_item`.
 */
export function describeRefusals(program: ts.Program, statusOf: (code: string) => number): Refusals {
  const words = new Set(findNodes(program, ts.isStringLiteralLike).map(({ text }) => text));
  const codes = [...words]
    .filter((word) => word.startsWith(MESSAGE))
    .map((key) => key.slice(MESSAGE.length))
    .filter((code) => words.has(code) || words.has(code.replace(/^unknown_/, "")));
  return Object.fromEntries(codes.sort().map((code) => [code, statusOf(code)]));
}

export const refusalBreaks = (before: Refusals, after: Refusals): string[] =>
  Object.entries(before).flatMap(([code, status]) => {
    if (after[code] === undefined) return `the refusal ${code} is gone`;
    return after[code] === status ? [] : `the refusal ${code} is now ${after[code]}, not ${status}`;
  });
