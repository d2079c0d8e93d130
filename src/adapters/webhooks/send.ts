import { hash } from "node:crypto";
import { Webhook } from "standardwebhooks";
import { idOf, kindOf, SECOND, toInstant } from "../../engine/index.ts";
import type { EventData, StoredEvent } from "../../engine/index.ts";
import type { Endpoint } from "./endpoints.ts";

const TIMEOUT = 15 * SECOND;

/** The body of a delivery. It is made from the event alone, never from a game's state. */
export interface WebhookPayload {
  type: string;
  timestamp: string;
  realm: string;
  /** Grows with each event of the realm, so a receiver can put them in order. */
  sequence: number;
  subject: { kind: string; id: string };
  data: EventData;
}

/** The moment is part of it, since a realm restored from a backup gives out the same ids again. */
export const messageId = (realm: string, { id, at }: StoredEvent): string =>
  `msg_${hash("sha256", `${realm} ${id} ${at}`).slice(0, 28)}`;

function causeOf(error: unknown): string {
  const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
  return (cause?.code ?? cause?.message ?? message).slice(0, 80);
}

/** One attempt. Its answer is the receiver's status, or why there was none. */
export async function send(
  { url, realm, secret }: Endpoint,
  event: StoredEvent,
  signal: AbortSignal,
): Promise<{ answer: number | string; retryAfter?: string | null }> {
  const payload: WebhookPayload = {
    type: event.type,
    timestamp: toInstant(event.at),
    realm,
    sequence: event.id,
    subject: { kind: kindOf(event.subject), id: idOf(event.subject) },
    data: JSON.parse(event.data) as EventData,
  };
  const body = JSON.stringify(payload);
  const id = messageId(realm, event);
  // Not the engine's clock: the receiver compares it with its own.
  const sentAt = new Date();
  const headers = {
    "content-type": "application/json",
    "user-agent": "Guildhall",
    "webhook-id": id,
    "webhook-timestamp": String(Math.floor(sentAt.getTime() / SECOND)),
    "webhook-signature": new Webhook(secret).sign(id, sentAt, body),
  };

  // By hand, since on Node 20 AbortSignal.any keeps something of every call on a long-lived signal.
  const attempt = new AbortController();
  const giveUp = (): void => attempt.abort(new Error("timed out"));
  const timer = setTimeout(giveUp, TIMEOUT);
  signal.addEventListener("abort", giveUp);
  try {
    // A redirect would lead to an address that the operator never chose.
    const how = { method: "POST", redirect: "manual", signal: attempt.signal } as const;
    const response = await fetch(url, { ...how, headers, body });
    await response.body?.cancel();
    return { answer: response.status, retryAfter: response.headers.get("retry-after") };
  } catch (error) {
    return { answer: causeOf(error) };
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", giveUp);
  }
}
