import { useEffect, useEffectEvent, useRef } from "react";
import { api, useNotice } from "../kit/index.ts";
import type { Screen } from "./conversation.ts";
import { pause } from "./pause.ts";

const PACE_MS = 800;
/** A change can be missed, as while the socket is down. */
const RECHECK_MS = 30_000;

/** Fetches the live screens again when their topics change. A burst of changes costs one fetch. */
export function useLiveScreens(
  screens: readonly Screen[],
  replace: (command: string, screen: Screen) => void,
): void {
  const stale = useRef(new Set<string>());
  const fetching = useRef(false);

  async function refresh(topic?: string): Promise<void> {
    for (const { live } of screens) {
      if (live && live.topic === (topic ?? live.topic)) stale.current.add(live.command);
    }
    if (fetching.current) return;
    fetching.current = true;
    // A set's iterator also visits what is added on the way.
    for (const text of stale.current) {
      stale.current.delete(text);
      // The next change, or the next check, makes up for a failure.
      const screen = await api.call("POST /v1/players/{id}/chat", { text }).catch(() => undefined);
      if (screen) replace(text, screen);
      await pause(PACE_MS);
    }
    fetching.current = false;
  }

  useNotice("topic_changed", ({ topic }) => void refresh(topic));
  const recheck = useEffectEvent(() => void refresh());
  useEffect(() => {
    const timer = setInterval(() => recheck(), RECHECK_MS);
    return () => clearInterval(timer);
  }, []);
}
