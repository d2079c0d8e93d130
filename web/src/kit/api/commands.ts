import { useEffect, useRef, useState } from "react";
import { GuildhallError } from "../../../../src/sdk/client/index.ts";
import type { Input, Reply, Route } from "../../../../src/sdk/client/index.ts";
import type { Envelope } from "../../../../src/engine/index.ts";
import { useStrings } from "../i18n/words.ts";
import { playSound } from "../sound.ts";
import { strings } from "../strings.ts";
import { toast } from "../toasts.ts";
import { applyBalances, refresh, refreshAfterAction, type ReadRoute } from "./cache.ts";
import { closeIntent, findIntent, hasSecretInput, keepIntent, newIntent } from "./intents.ts";
import { setsPassword, type Intent } from "./intents.ts";
import { publish } from "./notices.ts";
import { useExplain } from "./refusals.ts";
import { api, isUnauthorized } from "./session.ts";
import { holdBack, onceRevealed } from "./spoilers.ts";
import { offerRetry, withdraw, type UnansweredRequest } from "./unanswered.ts";

type WriteRoute = Exclude<Route, ReadRoute>;

export interface CommandOptions<Stale = ReadRoute> {
  /** Fills `{id}`, for staff who act on someone. The default is the signed-in player. */
  player?: string;
  /** The reads on screen that it changes. The signed-in player is always refreshed. */
  stale?: readonly Stale[];
  /** Holds back balances, level, toasts and the refresh from each `send` until `reveal`. */
  hold?: boolean;
  /** The page shows `refusal` itself, as a form does, so there is no toast. */
  quiet?: boolean;
  /** A notice of its outcome replaces this component. Once that is gone, no reply is missed. */
  announced?: boolean;
}

export type Command<R extends WriteRoute> = CommandState<Input<R>, Reply<R>>;

export interface CommandState<Sent, Received> {
  /**
   * Never rejects. It gives undefined when refused, or when an earlier send is under way. With no
   * answer it waits while the player is offered to try again, and gives undefined if they decline.
   * If they send anew instead, the new call takes over, and this one never ends.
   */
  send: (input: Sent) => Promise<Received | undefined>;
  pending: boolean;
  /** The input of the last send, while the player is offered to try it again. */
  unanswered: Sent | undefined;
  /** Why the last send failed, in words. */
  refusal: string | undefined;
  /** Set when the last send met a cooldown. */
  retryAt: string | undefined;
  /** Ends a hold. So do a refusal, the next send, and leaving the page. */
  reveal: () => void;
}

/** A lost reply to one of these leaves the player nothing to find out. They just ask again. */
const NO_OUTCOME: readonly Route[] = [
  "POST /v1/auth/guest",
  "POST /v1/auth/password",
  "POST /v1/auth/redirects",
  "POST /v1/auth/callbacks",
  "POST /v1/auth/proof",
  "POST /v1/players/{id}/identities",
  "DELETE /v1/players/{id}/identities",
];

const NO_ANSWER = ["offline", "timeout", "unavailable", "internal"];
/** The server turned this try away unread, which tells nothing of an earlier one. */
const TURNED_AWAY = ["unauthorized", "rate_limited", "busy"];

const hasCode = (error: unknown, codes: readonly string[]): boolean =>
  error instanceof GuildhallError && codes.includes(error.code);

const isEnvelope = (reply: unknown): reply is Envelope =>
  typeof reply === "object" && reply !== null && "unlocked" in reply && "balances" in reply;

/** Sends an intent once. The intent stays open unless its outcome becomes known. */
async function perform<R extends WriteRoute>(
  route: R,
  input: Input<R>,
  { player, intent, isRepeat }: { player?: string; intent: Intent; isRepeat: boolean },
): Promise<Reply<R>> {
  const { key, terms } = intent;
  if (!NO_OUTCOME.includes(route)) keepIntent(intent);
  try {
    const reply = await api.call(route, { ...input, ...terms }, { player, key });
    closeIntent(intent);
    if (player === undefined && isEnvelope(reply)) {
      // A repeat is answered with the balances of the first time.
      if (!isRepeat) applyBalances(reply.balances);
      publish({ type: "unlocked", data: reply.unlocked });
    }
    return reply;
  } catch (error) {
    // A password or a code may have been mistyped this time and right the time before.
    const isInDoubt =
      hasCode(error, [...NO_ANSWER, ...TURNED_AWAY]) || (isRepeat && setsPassword(intent));
    if (!isInDoubt) closeIntent(intent);
    throw error;
  }
}

export function useCommand<R extends WriteRoute>(
  route: R,
  { player, stale = [], hold = false, quiet = false, announced = false }: CommandOptions = {},
): Command<R> {
  const t = useStrings(strings);
  const explain = useExplain();
  const [pending, setPending] = useState(false);
  const [failure, setFailure] = useState<unknown>();
  const [unanswered, setUnanswered] = useState<Input<R>>();
  // State changes too late to stop the second click of a double click.
  const sending = useRef(false);
  const offer = useRef<UnansweredRequest & { intent: Intent }>(undefined);
  const isMounted = useRef(false);
  const release = useRef<() => void>(undefined);
  const [reveal] = useState(() => (): void => release.current?.());
  useEffect(() => {
    isMounted.current = true;
    return () => {
      isMounted.current = false;
      offer.current?.decide(false);
      reveal();
    };
  }, [reveal]);

  function endOffer(): void {
    if (offer.current) withdraw(offer.current.key);
    offer.current = undefined;
    setUnanswered(undefined);
  }

  /** Whether the player wants to try again. A hold goes on, so that the same press can be made. */
  function askToRetry(intent: Intent, input: Input<R>, error: unknown): Promise<boolean> {
    setUnanswered(input);
    return new Promise<boolean>((decide) => {
      offer.current = { key: intent.key, intent, error, decide };
      offerRetry(offer.current);
    }).finally(endOffer);
  }

  function fail(error: unknown, isUnanswered: boolean): void {
    if (!(error instanceof GuildhallError)) reportError(error);
    setFailure(error);
    // The welcome screen explains an ended session. A form that has closed can explain nothing.
    if (isUnauthorized(error) || (quiet && isMounted.current)) return;
    toast({
      tone: "bad",
      title: explain(error),
      text: isUnanswered ? t.say("inDoubt") : undefined,
    });
  }

  async function attempt(
    input: Input<R>,
    intent: Intent,
    isRepeat: boolean,
  ): Promise<Reply<R> | undefined> {
    sending.current = true;
    setPending(true);
    setFailure(undefined);
    let refreshed = Promise.resolve();
    let error: unknown;
    try {
      const reply = await perform(route, input, { player, intent, isRepeat });
      onceRevealed(() => void (refreshed = refreshAfterAction(stale)));
      return reply;
    } catch (thrown) {
      error = thrown;
    } finally {
      sending.current = false;
      // Until the page is fresh, its button would still offer what has just been done.
      void refreshed.then(() => setPending(sending.current));
    }

    const isUnanswered = hasCode(error, NO_ANSWER) && !NO_OUTCOME.includes(route);
    const isKnown = (): boolean => isUnanswered && announced && !isMounted.current;
    if (!isKnown()) {
      playSound("refuse");
      if (!isUnanswered || !isMounted.current) fail(error, isUnanswered);
      else if (await askToRetry(intent, input, error)) return attempt(input, intent, true);
    }
    if (isKnown()) closeIntent(intent);
    reveal();
    // A refusal often means that the page showed something out of date.
    refresh(...stale);
    return undefined;
  }

  async function send(input: Input<R>): Promise<Reply<R> | undefined> {
    if (sending.current) return undefined;
    const asked = newIntent(route, input, player);
    // Another tab may have closed the intent that this one is still in doubt about.
    const own =
      offer.current?.intent.identity === asked.identity ? offer.current.intent : undefined;
    const earlier = own ?? findIntent(asked);
    endOffer();
    if (!own) {
      reveal();
      if (hold) release.current = holdBack();
    }
    const reply = await attempt(input, earlier ?? asked, earlier !== undefined);
    if (reply && earlier && !own && !hasSecretInput(earlier)) {
      onceRevealed(() => toast({ title: t.say("doneOnce") }));
    }
    return reply;
  }

  const retryAt = failure instanceof GuildhallError ? failure.params.retryAt : undefined;
  return {
    send,
    pending,
    unanswered,
    refusal: failure === undefined ? undefined : explain(failure),
    retryAt: retryAt?.toString(),
    reveal,
  };
}
