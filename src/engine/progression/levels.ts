import type { Definitions } from "../content/definitions.ts";

export interface LevelProgress {
  level: number;
  /** XP gained since this level began. */
  into: number;
  /** XP that this level takes in all; null at the cap. */
  span: number | null;
}

function spanOf(
  { steps, linear, quadratic, growth }: Definitions["levels"],
  level: number,
): number {
  const plain = linear * level + quadratic * level ** 2;
  const grown = growth ? Math.round(plain * growth ** (level - 1)) : plain;
  return steps?.[level - 1] ?? Math.min(grown, Number.MAX_SAFE_INTEGER);
}

export function levelOf(curve: Definitions["levels"], xp: number): LevelProgress {
  const max = curve.steps ? curve.steps.length + 1 : curve.max;
  let into = xp;
  for (let level = 1; level < max; level++) {
    const span = spanOf(curve, level);
    if (into < span) return { level, into, span };
    into -= span;
  }
  return { level: max, into, span: null };
}
