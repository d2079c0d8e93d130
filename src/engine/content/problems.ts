import { closest, distance } from "fastest-levenshtein";

export interface ContentProblem {
  path: readonly PropertyKey[];
  message: string;
  /** The id that a reference failed to find. */
  missing?: string;
}

/** Few enough choices to list them all. */
const LISTED = 24;
/** Finding the nearest id is slow in a large file, and nobody reads past this many. */
export const HINT_LIMIT = 200;

/** The end of a message about a word that is not among the known ones. */
export function hintFor(word: string, known: readonly string[]): string {
  if (known.length === 0) return "; none is declared";
  const typed = word.toLowerCase().slice(0, 64);
  const near = closest(typed, known);
  const edits = distance(typed, near.toLowerCase());
  const isNear = edits < typed.length && edits <= Math.max(2, typed.length / 3);
  if (isNear) return `; did you mean "${near}"?`;
  return known.length <= LISTED ? `; use one of ${known.join(", ")}` : `; the nearest is "${near}"`;
}

export class ContentError extends Error {
  override readonly name = "ContentError";
  readonly problems: readonly ContentProblem[];

  constructor(problems: readonly ContentProblem[]) {
    super(problems.map(({ path, message }) => `${path.join(".")}: ${message}`).join("\n"));
    this.problems = problems;
  }
}
