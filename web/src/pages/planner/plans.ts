import { useRef } from "react";
import { refresh, useNotice, type RowOf } from "../../kit/index.ts";

export const PLANS = "GET /v1/players/{id}/plans";
export const POKES = "GET /v1/players/{id}/pokes";
export const PLANNER_COLOR = "#6fd3e8";

export type Plan = RowOf<typeof PLANS>;
export type Person = Plan["author"];

const BURST_MS = 600;

/** Fetches the plans again as people answer. A burst of answers costs one fetch. */
export function useFreshPlans(): void {
  const waiting = useRef(false);
  useNotice("topic_changed", ({ topic }) => {
    if (!topic.startsWith("plan:") || waiting.current) return;
    waiting.current = true;
    setTimeout(() => {
      waiting.current = false;
      refresh(PLANS);
    }, BURST_MS);
  });
}
