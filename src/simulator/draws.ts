import { between, chance, pickWeighted, type Draw, type Random } from "../engine/index.ts";

/** Box and Muller's method. */
const bell = (random: Random): number =>
  Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

/** A value for a field, from a draw that the content's checks have passed. */
export function drawField(random: Random, draw: Draw, type: string): string | number | boolean {
  const { oneOf, weights, mean, spread = 0, min = -1e15, max = 1e15 } = draw;
  if (oneOf) {
    return pickWeighted(random, [...oneOf.entries()], ([index]) => weights?.[index] ?? 1)[1];
  }
  if (draw.chance !== undefined) return chance(random, draw.chance);
  const whole = type === "integer";
  if (mean === undefined) return whole ? between(random, min, max) : min + random() * (max - min);
  const value = Math.min(max, Math.max(min, mean + spread * bell(random)));
  return whole ? Math.round(value) : value;
}

/** A whole number from about half of the mean to one and a half times it, with that mean. */
export const around = (random: Random, mean: number): number =>
  Math.floor(mean * (0.5 + random()) + random());
