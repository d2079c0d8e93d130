/** Corrects what was stored while the machine's clock ran ahead. Other values come back unchanged. */
export interface ClockCorrection {
  /** The true time. */
  readonly now: number;
  /** How far the clock went back, in milliseconds. */
  readonly by: number;
  instant(at: number): number;
  day(number: number): number;
}

function mapAt(value: unknown, path: readonly string[], map: (number: number) => number): unknown {
  const [step, ...rest] = path;
  if (step === undefined) return typeof value === "number" ? map(value) : value;
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, child]): [string, unknown] => [
    key,
    step === "*" || step === key ? mapAt(child, rest, map) : child,
  ]);
  return Array.isArray(value) ? entries.map(([, child]) => child) : Object.fromEntries(entries);
}

/**
 * Makes a document's `correctClock` from the paths of its instants and day numbers, in which `*`
 * stands for every key or index. List only what the clock set, and no date that a person chose.
 */
export const timesAt =
  ({ instants = [], days = [] }: { instants?: string[]; days?: string[] }) =>
  <T>(value: T, clock: ClockCorrection): T => {
    let corrected: unknown = value;
    for (const path of instants)
      corrected = mapAt(corrected, path.split("."), (at) => clock.instant(at));
    for (const path of days) corrected = mapAt(corrected, path.split("."), (day) => clock.day(day));
    return corrected as T;
  };
