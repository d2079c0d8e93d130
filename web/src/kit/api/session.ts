import {
  createClient,
  GuildhallError,
  type Client,
  type Input,
} from "../../../../src/client/index.ts";
import { currentLocale } from "../i18n/locale.ts";
import { createSavedStore, createStore, useStore } from "../store.ts";
import { paced } from "./pace.ts";

/** Undefined for the default realm. */
const realm = new URLSearchParams(location.search).get("realm") || undefined;

/** Keeps the realm in an address of this server: a link, an image, a page to share. */
export function inRealm(address: string): string {
  if (!realm) return address;
  const url = new URL(address, location.href);
  url.searchParams.set("realm", realm);
  return url.pathname + url.search + url.hash;
}

export const token = createSavedStore(`token.${realm ?? "default"}`);

/** Whether the server, not the player, ended the last session. */
export const wasSignedOut = createStore(false);

export const useSignedIn = (): boolean => useStore(token) !== null;

export function signIn(session: { token: string }): void {
  wasSignedOut.set(false);
  token.set(session.token);
}

type Subscription = Input<"PUT /v1/players/{id}/push">;

const pushed = createSavedStore(`push.${realm ?? "default"}`);

/** Notes the push subscription that the server holds for this browser, or that it holds none. */
export const notePush = (held: Subscription | null): void =>
  pushed.set(held && JSON.stringify(held));

const notedPush = (): Subscription | null =>
  JSON.parse(pushed.get() ?? "null") as Subscription | null;

/** Another realm may use the browser's subscription, so ending that is the last resort. */
async function endPush(client: Client, endpoint: string): Promise<void> {
  try {
    await client.call("DELETE /v1/players/{id}/push", { endpoint });
  } catch {
    const registration = await navigator.serviceWorker.getRegistration();
    await (await registration?.pushManager.getSubscription())?.unsubscribe();
  }
}

export function signOut(): void {
  const held = notedPush();
  if (held) endPush(clientWith(token.get()), held.endpoint).catch(() => undefined);
  notePush(null);
  token.set(null);
}

/** The server forgets a player's subscriptions along with their tokens. */
async function goOnWith(session: { token: string }): Promise<void> {
  const held = notedPush();
  if (held) {
    const client = clientWith(session.token);
    await client.call("PUT /v1/players/{id}/push", held).catch(() => notePush(null));
  }
  signIn(session);
}

let renewal: Promise<unknown> = Promise.resolve();

/**
 * For a call that ends this device's token and returns the next. The socket hears of the end
 * before the reply arrives, and that must not sign the player out.
 */
export async function renewSession(reply: Promise<{ token: string }>): Promise<void> {
  await (renewal = reply.then(goOnWith, () => undefined));
}

/** For a call that ends the account. That is the player's own doing, and no surprise to explain. */
export async function endSession(reply: Promise<unknown>): Promise<void> {
  const ending = reply.then(() => {
    notePush(null);
    signOut();
  });
  renewal = ending.catch(() => undefined);
  await ending;
}

async function expire(refused: string): Promise<void> {
  await renewal;
  if (token.get() !== refused) return;
  wasSignedOut.set(true);
  signOut();
}

const clientWith = (credential: string | null): Client =>
  createClient({
    url: location.origin,
    realm,
    token: credential ?? undefined,
    locale: currentLocale(),
    retries: 2,
  });

/** The typed client, as whoever is signed in. A refused token ends the session. */
export const api: Client = {
  async call(route, input, options) {
    const used = token.get();
    try {
      return await paced(route, () => clientWith(used).call(route, input, options));
    } catch (error) {
      if (used && error instanceof GuildhallError && error.code === "unauthorized") {
        void expire(used);
      }
      throw error;
    }
  },
  listen(listeners) {
    const used = token.get();
    return clientWith(used).listen({
      ...listeners,
      onStatus(status) {
        if (used && status === "refused") void expire(used);
        listeners.onStatus?.(status);
      },
    });
  },
};
