import { createECDH } from "node:crypto";
import { HOUR } from "guildhall/sdk";
import { LRUCache } from "lru-cache";
import { PUBLIC_URL, type Engine, type InstallRecords, type Port } from "../../engine/index.ts";

interface Sender {
  subject: string;
  publicKey: string;
  privateKey: string;
}

const KEY_RECORD = "vapid_keys";

/** A service wants to know who sends, and takes only an https or a mail address. */
const NAMELESS = "mailto:guildhall@example.com";

/** The one record of the install that this feature may touch. */
const KEY_PAIR: Port<{
  read(): Promise<string | undefined>;
  /** Does nothing when there is one already. */
  create(pair: string): Promise<unknown>;
}> = { name: "push keys" };

export function providePushKeys(engine: Engine, install: InstallRecords): void {
  engine.provide(KEY_PAIR, {
    read: () => install.get(KEY_RECORD),
    create: (pair) => install.swap(KEY_RECORD, undefined, pair),
  });
}

/** Subscriptions are bound to the public key, so an install makes its pair once. */
export async function senderOf(engine: Engine): Promise<Sender> {
  const record = engine.port(KEY_PAIR);
  if (!record) throw new Error("This engine has nowhere to keep push keys");
  let stored;
  // Of several processes that ask together, one wins and all read its pair.
  while (!(stored = await record.read())) {
    const { generateVAPIDKeys } = await import("web-push");
    await record.create(JSON.stringify(generateVAPIDKeys()));
  }
  const address = engine.port(PUBLIC_URL) ?? "";
  const subject = /^https:\/\/(?!localhost\b)/.test(address) ? address : NAMELESS;
  return { ...(JSON.parse(stored) as Omit<Sender, "subject">), subject };
}

/** Whether the stored private key is the one that belongs to the public key. */
export async function pushKeyState(engine: Engine): Promise<"none" | "sound" | "broken"> {
  const stored = await engine.port(KEY_PAIR)?.read();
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
