import type { ReactNode } from "react";
import { useCountdown, useRead, useStrings, type Reply } from "guildhall/web";
import { strings } from "./strings.ts";

const ROUTE = "GET /v1/players/{id}/cookies";

/** What a player can do for cookies, and when. */
export type Standing = Reply<typeof ROUTE>;

/** The reads that getting or losing cookies makes stale. */
export const STANDING = [ROUTE, "GET /v1/players/{id}/cookies/rivals", "GET /v1/vault"] as const;

export const useStanding = (): ReturnType<typeof useRead<typeof ROUTE>> => useRead(ROUTE, {});

/** A room's text in the lobby, and under it a countdown or "Ready now". */
export function Readiness(props: { at: string | null | undefined; children: string }): ReactNode {
  const t = useStrings(strings);
  const wait = useCountdown(props.at);
  return (
    <>
      {props.children}
      {props.at !== undefined && (
        <strong className="saucer-readiness" data-ready={wait === 0}>
          {wait > 0 ? t.clock(wait) : t.say("ready")}
        </strong>
      )}
    </>
  );
}

/** Tells a new guest why some buttons are counting down. */
export function NewcomerNote({ until }: { until: string | null }): ReactNode {
  const t = useStrings(strings);
  const wait = useCountdown(until);
  return wait > 0 && <p className="dim">{t.refusal({ code: "too_new", params: { wait } })}</p>;
}
