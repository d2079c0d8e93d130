import { useEffect, useRef } from "react";
import { refresh, useNotice, type ReadRoute, type Reply } from "../../kit/index.ts";

export type Encounter = Reply<"GET /v1/strikes/{encounter}">;
export type Member = Encounter["party"][number];
export type Career = Reply<"GET /v1/players/{id}/strike">;

export const ENCOUNTER = "GET /v1/strikes/{encounter}";
export const PARTIES = "GET /v1/strikes";
export const CAREER = "GET /v1/players/{id}/strike";

/** A player has 20 requests a second, and a big party changes its fight more often than that. */
const PACE_MS = 200;

export const hrefOf = (encounter: string): string => `/strike/${encounter}`;

/** Fetches a read again when its topic changes. A burst of changes costs one fetch. */
export function useTopic(topic: string, route: ReadRoute): void {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  useNotice("topic_changed", (changed) => {
    if (changed.topic !== topic) return;
    timer.current ??= setTimeout(() => {
      timer.current = undefined;
      refresh(route);
    }, PACE_MS);
  });
}
