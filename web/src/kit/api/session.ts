import { createClient, GuildhallError, type Client } from "../../../../src/client/index.ts";
import { currentLocale } from "../i18n/locale.ts";
import { createSavedStore, createStore, useStore } from "../store.ts";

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

export const signOut = (): void => token.set(null);

let renewal: Promise<unknown> = Promise.resolve();

/**
 * For a call that ends this device's token and returns the next. The socket hears of the end
 * before the reply arrives, and that must not sign the player out.
 */
export function renewSession<T extends { token: string }>(reply: Promise<T>): Promise<T> {
  renewal = reply.then(signIn, () => undefined);
  return reply;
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
      return await clientWith(used).call(route, input, options);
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
