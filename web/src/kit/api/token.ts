// The player's token, which every tab of this browser shares.
import { createSavedStore, createStore, useStore } from "../store.ts";

/** Undefined for the default realm. */
export const realm = new URLSearchParams(location.search).get("realm") || undefined;

/** The name under which this browser remembers something of the realm. */
export const ofRealm = (name: string): string => `${name}.${realm ?? "default"}`;

export const savedToken = createSavedStore(ofRealm("token"));

/**
 * The token that the server refused. This tab stops using it but leaves it saved, because another
 * tab may be about to exchange it for its successor, and a guest has no other way in.
 */
export const refusedToken = createStore<string | null>(null);

/** The token in use, or null for a visitor. */
export const token = createStore(savedToken.get());

for (const source of [savedToken, refusedToken]) {
  source.subscribe(() =>
    token.set(savedToken.get() === refusedToken.get() ? null : savedToken.get()),
  );
}

export const useSignedIn = (): boolean => useStore(token) !== null;

/** What a token says of itself. Only the server can tell whether it is true. */
export function claimsOf(credential: string | null): { sub?: string; epoch?: number } {
  try {
    const payload = credential?.split(".")[1] ?? "";
    return JSON.parse(atob(payload.replaceAll("-", "+").replaceAll("_", "/"))) as object;
  } catch {
    return {};
  }
}

export const isSamePlayer = (one: string | null, other: string | null): boolean =>
  one !== null && other !== null && claimsOf(one).sub === claimsOf(other).sub;
