import { useEffect, useRef } from "react";
import { refresh, type ReadRoute } from "./cache.ts";

/** Fetches a route again when the facts behind it change, whichever screen or device changed them. */
export function useRefreshOn(route: ReadRoute, facts: unknown): void {
  const state = JSON.stringify(facts);
  const seen = useRef(state);
  useEffect(() => {
    if (seen.current !== state) refresh(route);
    seen.current = state;
  }, [route, state]);
}
