// The axes of a chart, for the console and the simulator's report alike.

/** A round step that cuts a range into about four parts. */
export function stepFor(range: number): number {
  const size = 10 ** Math.floor(Math.log10(range / 4));
  return size * ([1, 2, 2.5, 5].find((times) => times * size * 4 >= range) ?? 10);
}

export const multiples = (step: number, most: number): number[] =>
  Array.from({ length: Math.floor(most / step + 1e-9) + 1 }, (_, index) => index * step);

/** Round levels from nothing up to the first that `most` fits under. */
export function levelsFor(most: number): number[] {
  const step = stepFor(most || 4);
  return multiples(step, step * Math.ceil((most || 4) / step));
}

/** A polyline's points, in a box that is 100 high and one wide for each step between values. */
export const pointsOf = (values: readonly number[], top: number): string =>
  values.map((value, at) => `${at},${(100 - (100 * value) / top).toFixed(2)}`).join(" ");
