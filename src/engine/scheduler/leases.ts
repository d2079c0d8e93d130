import { randomUUID } from "node:crypto";
import { SECOND } from "../../common/calendar.ts";
import { wentBack } from "./clock-readings.ts";
import type { Host } from "./host.ts";
import { pause } from "../../common/pauses.ts";

/**
 * A holder renews five times a term, and stops work after three fifths of a term without a renewal.
 */
const BEATS = 5;
const BEATS_OF_GRACE = 3;

export interface LeaseOptions {
  /** Ends the wait, or tells the work to stop. */
  signal: AbortSignal;
  /** How long, in milliseconds, the lease outlives a holder that dies. */
  term?: number;
  /** Called once, if another process has the lease. */
  onWait?: () => void;
}

/**
 * Runs a job that only one process of the install may run at a time. It waits for the lease, holds
 * it until `work` ends, and hands it back. The work must stop when its signal aborts, which it also
 * does when the lease is lost or could not be renewed.
 */
export async function withLease(
  { store, now, onError }: Host,
  name: string,
  { signal, term = 15 * SECOND, onWait }: LeaseOptions,
  work: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const key = `lease:${name}`;
  const holder = randomUUID();
  const beat = term / BEATS;

  async function claim(until: number): Promise<boolean> {
    const stored = await store.install.get(key);
    const lease = stored && (JSON.parse(stored) as { holder: string; until: number; at?: number });
    // A lease that was taken in the future comes from a clock that ran ahead, and does not count.
    const isHeld = lease && lease.until > now() && !wentBack(lease.at ?? 0, now());
    if (isHeld && lease.holder !== holder) return false;
    return store.install.swap(key, stored, JSON.stringify({ holder, until, at: now() }));
  }
  /** Undefined when the database gave no answer. */
  const renew = (): Promise<boolean | undefined> =>
    claim(now() + term).catch((error: unknown) => void onError(error));

  for (let waited = false; ; waited = true) {
    if (signal.aborted) return;
    if (await renew()) break;
    if (!waited) onWait?.();
    await pause(beat, signal);
  }

  const held = new AbortController();
  const stop = (): void => held.abort();
  signal.addEventListener("abort", stop);
  if (signal.aborted) stop();
  // A timer of its own, since a renewal can hang for longer than the lease lasts.
  const watchdog = setTimeout(stop, beat * BEATS_OF_GRACE);
  const finished = new AbortController();

  async function keep(): Promise<void> {
    for (;;) {
      await pause(beat, finished.signal);
      if (finished.signal.aborted) return;
      const renewed = await renew();
      if (renewed === false) return stop();
      if (renewed) watchdog.refresh();
    }
  }

  const keeping = keep();
  try {
    await work(held.signal);
  } finally {
    signal.removeEventListener("abort", stop);
    finished.abort();
    await keeping;
    clearTimeout(watchdog);
    await claim(0).catch(onError);
  }
}
