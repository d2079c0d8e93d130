import type { Content } from "../content/content.ts";

export interface LevelProgress {
  level: number;
  /** XP gained since this level began. */
  into: number;
  /** XP that this level takes in all; null at the cap. */
  span: number | null;
}

export function levelOf(curve: Content["levels"], xp: number): LevelProgress {
  let into = xp;
  for (let level = 1; level < curve.max; level++) {
    const span = curve.linear * level + curve.quadratic * level ** 2;
    if (into < span) return { level, into, span };
    into -= span;
  }
  return { level: curve.max, into, span: null };
}
