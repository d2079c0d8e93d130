import { createRequire } from "node:module";
import type { Highs } from "highs";

let solver: Promise<Highs> | undefined;

/** Loaded on first use, since most content needs no linear programme solved. */
export const loadSolver = (): Promise<Highs> =>
  (solver ??= (createRequire(import.meta.url)("highs") as () => Promise<Highs>)());
