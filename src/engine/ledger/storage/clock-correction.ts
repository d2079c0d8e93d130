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

interface Times {
  instants?: string[];
  days?: string[];
  /**
   * The fields for the start and the end of what may last long. As with a timer, they move only if
   * the wrong clock set the start, so a giveaway that began before it ends when it was due to.
   */
  spans?: [start: string, end: string][];
}

/**
 * Makes a document's `correctClock` from the paths of its instants and day numbers, in which `*`
 * stands for every key or index. List only what the clock set, and no date that a person chose.
 */
export const timesAt =
  ({ instants = [], days = [], spans = [] }: Times) =>
  <T>(value: T, clock: ClockCorrection): T => {
    let corrected: unknown = value;
    const move = (path: string, map: (number: number) => number): void => {
      corrected = mapAt(corrected, path.split("."), map);
    };
    for (const path of instants) move(path, (at) => clock.instant(at));
    for (const path of days) move(path, (day) => clock.day(day));
    for (const span of spans) {
      const isWrong = Number((value as Record<string, unknown>)[span[0]]) > clock.now;
      if (isWrong) for (const field of span) move(field, (at) => at - clock.by);
    }
    return corrected as T;
  };
