import { useEffect, useRef, useState } from "react";
import { GuildhallError } from "../../../../src/client/index.ts";
import type { Input, Reply, Route } from "../../../../src/client/index.ts";
import type { Envelope } from "../../../../src/engine/index.ts";
import { playSound } from "../sound.ts";
import { toast } from "../toasts.ts";
import { applyBalances, refresh, refreshAfterAction, type ReadRoute } from "./cache.ts";
import { publish } from "./notices.ts";
import { useExplain } from "./refusals.ts";
import { api, renewSession } from "./session.ts";
import { holdBack, onceRevealed } from "./spoilers.ts";

type WriteRoute = Exclude<Route, ReadRoute>;

interface CommandOptions {
  /** Fills `{id}`, for staff who act on someone. The default is the signed-in player. */
  player?: string;
  /** The reads on screen that it changes. The signed-in player is always refreshed. */
  stale?: readonly ReadRoute[];
  /** Holds back balances, level, toasts and the refresh from each `send` until `reveal`. */
  hold?: boolean;
  /** The page shows `refusal` itself, as a form does, so there is no toast. */
  quiet?: boolean;
}

export interface Command<R extends WriteRoute> {
  /** Never rejects. It gives undefined when refused, or when an earlier send is under way. */
  send: (input: Input<R>) => Promise<Reply<R> | undefined>;
  pending: boolean;
  /** Why the last send failed, in words. */
  refusal: string | undefined;
  /** Set when the last send met a cooldown. */
  retryAt: string | undefined;
  /** Ends a hold. So do a refusal, the next send, and leaving the page. */
  reveal: () => void;
}

/** Their replies carry the token that this device goes on with. */
const OPENS_SESSION: readonly Route[] = [
  "POST /v1/auth/guest",
  "POST /v1/auth/password",
  "POST /v1/auth/link",
  "PUT /v1/players/{id}/account",
  "DELETE /v1/players/{id}/tokens",
];

const isEnvelope = (reply: unknown): reply is Envelope =>
  typeof reply === "object" && reply !== null && "unlocked" in reply && "balances" in reply;

async function perform<R extends WriteRoute>(
  route: R,
  input: Input<R>,
  player: string | undefined,
): Promise<Reply<R>> {
  const call = api.call(route, input, { player });
  if (OPENS_SESSION.includes(route)) await renewSession(call as Promise<{ token: string }>);
  const reply = await call;
  if (player === undefined && isEnvelope(reply)) {
    applyBalances(reply.balances);
    publish({ type: "unlocked", data: reply.unlocked });
  }
  return reply;
}

export function useCommand<R extends WriteRoute>(
  route: R,
  { player, stale = [], hold = false, quiet = false }: CommandOptions = {},
): Command<R> {
  const explain = useExplain();
  const [pending, setPending] = useState(false);
  const [failure, setFailure] = useState<unknown>();
  // State changes too late to stop the second click of a double click.
  const sending = useRef(false);
  const release = useRef<() => void>(undefined);
  const [reveal] = useState(() => (): void => release.current?.());
  useEffect(() => reveal, [reveal]);

  async function send(input: Input<R>): Promise<Reply<R> | undefined> {
    if (sending.current) return undefined;
    sending.current = true;
    setPending(true);
    setFailure(undefined);
    reveal();
    if (hold) release.current = holdBack();
    let refreshed = Promise.resolve();
    try {
      const reply = await perform(route, input, player);
      onceRevealed(() => void (refreshed = refreshAfterAction(stale)));
      return reply;
    } catch (error) {
      if (!(error instanceof GuildhallError)) reportError(error);
      reveal();
      setFailure(error);
      playSound("refuse");
      if (!quiet) toast({ tone: "bad", title: explain(error) });
      // A refusal often means that the page showed something out of date.
      refresh(...stale);
      return undefined;
    } finally {
      sending.current = false;
      // Until the page is fresh, its button would still offer what has just been done.
      void refreshed.then(() => setPending(sending.current));
    }
  }

  const retryAt = failure instanceof GuildhallError ? failure.params.retryAt : undefined;
  return {
    send,
    pending,
    refusal: failure === undefined ? undefined : explain(failure),
    retryAt: retryAt?.toString(),
    reveal,
  };
}
