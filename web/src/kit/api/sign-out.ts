// Ending a session: its push subscription, and its tokens on the server.
import type { Input } from "../../../../src/sdk/client/index.ts";
import { createSavedStore } from "../store.ts";
import { clientWith } from "./connection.ts";
import { dropIntents } from "./intents.ts";
import { ofRealm, savedToken, token } from "./token.ts";

/** The player leaves after this long, even if the server has not answered. */
const SIGN_OUT_WAIT_MS = 2000;

type Subscription = Input<"PUT /v1/players/{id}/push">;

const pushed = createSavedStore(ofRealm("push"));

/** Notes the push subscription that the server holds for this browser, or that it holds none. */
export const notePush = (held: Subscription | null): void =>
  pushed.set(held && JSON.stringify(held));

const notedPush = (): Subscription | null =>
  JSON.parse(pushed.get() ?? "null") as Subscription | null;

/** The server forgets a player's subscriptions along with their tokens. */
export async function renewPush(credential: string): Promise<void> {
  const held = notedPush();
  if (!held) return;
  await clientWith(credential)
    .call("PUT /v1/players/{id}/push", held)
    .catch(() => notePush(null));
}

/** Another realm may use the browser's subscription, so ending that is the last resort. */
export async function endPush(credential: string): Promise<void> {
  const held = notedPush();
  if (!held) return;
  notePush(null);
  try {
    await clientWith(credential).call("DELETE /v1/players/{id}/push", { endpoint: held.endpoint });
  } catch {
    const registration = await navigator.serviceWorker.getRegistration();
    await (await registration?.pushManager.getSubscription())?.unsubscribe();
  }
}

/** A guest's token outlives the saving of their account, so it is ended when they sign out. */
export const replacedToken = createSavedStore(ofRealm("replaced"));

/** The tokens that were signed out here, between spaces, until the server has confirmed it. */
const ending = createSavedStore(ofRealm("ending"));
const tokensToEnd = (): string[] => ending.get()?.split(" ") ?? [];
const noteTokensToEnd = (tokens: (string | null)[]): void =>
  ending.set(tokens.filter(Boolean).join(" ") || null);

export const isSigningOut = (credential: string): boolean => tokensToEnd().includes(credential);

/** A token that cannot be ended now is tried again at the next visit, or when the network is back. */
async function endTokens(): Promise<void> {
  for (const each of tokensToEnd()) {
    try {
      await clientWith(null).call("POST /v1/auth/sign-out", { token: each });
    } catch {
      return;
    }
    if (savedToken.get() === each) savedToken.set(null);
    noteTokensToEnd(tokensToEnd().filter((other) => other !== each));
  }
}

void endTokens();
addEventListener("online", () => void endTokens());

export async function signOut(): Promise<void> {
  const leaving = token.get();
  if (leaving === null) return;
  noteTokensToEnd([...tokensToEnd(), replacedToken.get(), leaving]);
  replacedToken.set(null);
  dropIntents(() => true);
  await Promise.race([
    endPush(leaving).then(endTokens, endTokens),
    new Promise((resolve) => setTimeout(resolve, SIGN_OUT_WAIT_MS)),
  ]);
  if (savedToken.get() === leaving) savedToken.set(null);
}
