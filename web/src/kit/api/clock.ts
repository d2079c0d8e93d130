import { useEffect, useReducer } from "react";
import { createStore, useStore } from "../store.ts";

const skew = createStore(0);

/** The reading is a little old when it arrives, so a countdown ends late rather than early. */
export const setServerTime = (now: string): void => skew.set(Date.parse(now) - Date.now());

/** The server's time in milliseconds, whatever the device's clock says. */
export const serverNow = (): number => Date.now() + skew.get();

const millisecondsUntil = (instant: string | null | undefined): number =>
  instant ? Math.max(0, Date.parse(instant) - serverNow()) : 0;

/** Whole seconds until an instant of the server's, ticking down to 0. */
export function useCountdown(until: string | null | undefined): number {
  const [, tick] = useReducer((count: number) => count + 1, 0);
  useStore(skew);
  const left = millisecondsUntil(until);
  useEffect(() => {
    if (left === 0) return;
    const timer = setTimeout(tick, left % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}
