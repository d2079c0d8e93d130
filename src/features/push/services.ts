import { createECDH } from "node:crypto";
import { LRUCache } from "lru-cache";
import {
  HOUR,
  PUBLIC_URL,
  retryMoment,
  SECOND,
  type Engine,
  type Port,
} from "../../engine/index.ts";
import type { Answer } from "./rules/answers.ts";
import { isPushService } from "./rules/endpoints.ts";
import type { Sealed } from "./seal.ts";

interface Sender {
  subject: string;
  publicKey: string;
  privateKey: string;
}

const KEY_RECORD = "vapid_keys";
/** Well under the time after which the engine takes an effect for lost. */
const TIMEOUT_MS = 10 * SECOND;
/** A service wants to know who sends, and takes only an https or a mail address. */
const NAMELESS = "mailto:guildhall@example.com";

/** Decides which endpoints the server may call, in place of the list of browsers' services. */
export const PUSH_SERVICES: Port<(endpoint: string) => boolean> = { name: "push services" };

export const mayCall = (engine: Engine, endpoint: string): boolean =>
  (engine.port(PUSH_SERVICES) ?? isPushService)(endpoint);

/** Subscriptions are bound to the public key, so an install makes its pair once. */
export async function senderOf(engine: Engine): Promise<Sender> {
  const { install } = engine.store;
  let stored;
  // Of several processes that ask together, one swap wins and all read its pair.
  while (!(stored = await install.get(KEY_RECORD))) {
    const { generateVAPIDKeys } = await import("web-push");
    await install.swap(KEY_RECORD, undefined, JSON.stringify(generateVAPIDKeys()));
  }
  const address = engine.port(PUBLIC_URL) ?? "";
  const subject = /^https:\/\/(?!localhost\b)/.test(address) ? address : NAMELESS;
  return { ...(JSON.parse(stored) as Omit<Sender, "subject">), subject };
}

/** Whether the stored private key is the one that belongs to the public key. */
export async function pushKeyState({ store }: Engine): Promise<"none" | "sound" | "broken"> {
  const stored = await store.install.get(KEY_RECORD);
  if (stored === undefined) return "none";
  try {
    const { publicKey, privateKey } = JSON.parse(stored) as Sender;
    const pair = createECDH("prime256v1");
    pair.setPrivateKey(privateKey, "base64url");
    return pair.getPublicKey("base64url") === publicKey ? "sound" : "broken";
  } catch {
    return "broken";
  }
}

/** Apple asks that a token be renewed once an hour at most. One lasts twelve. */
const tokens = new LRUCache<string, string>({ max: 1000, ttl: 6 * HOUR });

/** Gives the header that shows an endpoint's service who is sending. */
export async function signerOf(engine: Engine): Promise<(endpoint: string) => string> {
  const { subject, publicKey, privateKey } = await senderOf(engine);
  const { getVapidHeaders } = await import("web-push");
  return (endpoint) => {
    const { origin } = new URL(endpoint);
    const name = `${origin} ${subject} ${publicKey}`;
    let token = tokens.get(name);
    if (token === undefined) {
      token = getVapidHeaders(origin, subject, publicKey, privateKey, "aes128gcm").Authorization;
      tokens.set(name, token);
    }
    return token;
  };
}

/** A redirect is not followed, since it could lead anywhere. */
export async function post(engine: Engine, { endpoint, headers, body }: Sealed): Promise<Answer> {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const reply = await fetch(endpoint, {
      method: "POST",
      headers,
      body,
      redirect: "manual",
      signal,
    });
    const reason = (await reply.text().catch(() => "")).replace(/\s+/g, " ").slice(0, 120);
    const retryAt = retryMoment(reply.headers.get("retry-after"), engine.now());
    return { status: reply.status, retryAt, reason };
  } catch {
    return { status: 0 };
  }
}
