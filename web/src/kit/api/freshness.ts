import { useEffect, useEffectEvent, useRef } from "react";
import { refresh, type ReadRoute } from "./cache.ts";
import { serverNow } from "./clock.ts";

/** Fetches a route again when the facts behind it change, whichever screen or device changed them. */
export function useRefreshOn(route: ReadRoute, facts: unknown): void {
  const state = JSON.stringify(facts);
  const seen = useRef(state);
  useEffect(() => {
    if (seen.current !== state) refresh(route);
    seen.current = state;
  }, [route, state]);
}

/** The longest wait that `setTimeout` takes. */
const LONGEST_WAIT = 2 ** 31 - 1;

/** Fetches routes again at an instant of the server's, such as the end of a day. */
export function useRefreshAt(instant: string | null | undefined, ...routes: ReadRoute[]): void {
  const onTime = useEffectEvent(() => refresh(...routes));
  useEffect(() => {
    if (!instant) return;
    const timer = setTimeout(
      () => onTime(),
      Math.min(Date.parse(instant) - serverNow() + 100, LONGEST_WAIT),
    );
    return () => clearTimeout(timer);
  }, [instant]);
}
