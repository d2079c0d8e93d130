/** From the level at which each begins. */
const COLORS = [
  [75, "#ff8352"],
  [50, "#ffc845"],
  [35, "#ff7ac2"],
  [20, "#b98aff"],
  [10, "#5aa9ff"],
] as const;

export const FIRST_COLOR = "#5ad1c8";

export const colorOfLevel = (level: number): string =>
  COLORS.find(([from]) => level >= from)?.[1] ?? FIRST_COLOR;
