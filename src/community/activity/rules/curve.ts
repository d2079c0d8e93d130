// How much XP each activity level takes. Everyone starts at level 0.

export const TOP_LEVEL = 1000;
/** The most activity XP that a player holds. */
export const XP_LIMIT = 10 ** 12;

/** The XP in all at which a level begins. It rises with every level, from 0. */
export type Curve = (level: number) => number;

/** The step from level L to the next takes quadratic × L² + linear × L + base. */
export interface Steps {
  base: number;
  linear: number;
  quadratic: number;
}

export const STANDARD_STEPS: Steps = { base: 100, linear: 50, quadratic: 5 };

export const stepped =
  ({ base, linear, quadratic }: Steps): Curve =>
  (level) => {
    const sum = (level * (level - 1)) / 2;
    const squares = (sum * (2 * level - 1)) / 3;
    return base * level + linear * sum + quadratic * squares;
  };

/** The standard one is also MEE6's. */
export const CURVES = {
  standard: stepped(STANDARD_STEPS),
  polaris: (level) => Math.round((level ** 3 + 50 * level ** 2 + 100 * level) / 100) * 100,
  lurkr: (level) => (level === 0 ? 0 : 50 * level ** 2 - 100 * level + 150),
} satisfies Record<string, Curve>;

export const CURVE_NAMES = ["standard", "polaris", "lurkr", "custom"] as const;

export interface CurveChoice {
  curve: (typeof CURVE_NAMES)[number];
  customCurve: Steps;
}

export const curveOf = ({ curve, customCurve }: CurveChoice): Curve =>
  curve === "custom" ? stepped(customCurve) : CURVES[curve];

export interface Progress {
  level: number;
  /** XP gained since this level began. */
  into: number;
  /** XP that this level takes in all; null at the top. */
  span: number | null;
}

export function progressOn(curve: Curve, xp: number): Progress {
  let [level, above] = [0, TOP_LEVEL + 1];
  while (above - level > 1) {
    const middle = (level + above) >> 1;
    if (curve(middle) <= xp) level = middle;
    else above = middle;
  }
  const span = level < TOP_LEVEL ? curve(level + 1) - curve(level) : null;
  return { level, into: xp - curve(level), span };
}

/**
 * XP from another bot, raised where this curve is the steeper, so that its owner keeps their level
 * and their share of the way to the next. More XP there is never less here.
 */
export function carriedOver(xp: number, from: Curve, to: Curve): number {
  const { level, into, span } = progressOn(from, xp);
  const step = to(level + 1) - to(level);
  return Math.max(xp, to(level) + (span === null ? 0 : Math.floor((into * step) / span)));
}
