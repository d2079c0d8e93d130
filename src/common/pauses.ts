import { setTimeout as sleep } from "node:timers/promises";

/** Waits, unless the signal aborts first. With `ref` off, it keeps no process alive. */
export const pause = (
  milliseconds: number,
  signal: AbortSignal,
  { ref = true } = {},
): Promise<void> => sleep(milliseconds, undefined, { signal, ref }).catch(() => undefined);

interface Rhythm {
  /** Milliseconds between the end of one round and the start of the next. */
  rest: number;
  signal: AbortSignal;
  onError: (error: unknown) => void;
  ref?: boolean;
}

/** Does a round of work again and again until the signal aborts. One that fails stops no other. */
export async function repeat(
  { rest, signal, onError, ref }: Rhythm,
  round: () => Promise<void>,
): Promise<void> {
  while (!signal.aborted) {
    await round().catch(onError);
    await pause(rest, signal, { ref });
  }
}
