import { GuildhallError, type Client, type Input } from "../../../../src/sdk/client/index.ts";
import type { Reply, RequestOptions, Route } from "../../../../src/sdk/client/index.ts";
import { createStore } from "../store.ts";
import { clientWith } from "./connection.ts";
import { dropIntents, endsToken, openIntents } from "./intents.ts";
import { paced } from "./pace.ts";
import { endPush, isSigningOut, notePush, renewPush, replacedToken } from "./sign-out.ts";
import { claimsOf, isSamePlayer, ofRealm, realm, refusedToken, savedToken } from "./token.ts";
import { token } from "./token.ts";

export { notePush, signOut } from "./sign-out.ts";
export { token, useSignedIn } from "./token.ts";

/** Keeps the realm in an address of this server: a link, an image, a page to share. */
export function inRealm(address: string): string {
  if (!realm) return address;
  const url = new URL(address, location.href);
  url.searchParams.set("realm", realm);
  return url.pathname + url.search + url.hash;
}

/** Why the last session ended, unless the player signed out. */
export const sessionEnd = createStore<"signedOut" | "deleted" | undefined>(undefined);
token.subscribe(() => token.get() !== null && sessionEnd.set(undefined));

/** The first tab to learn of a deletion forgets the token, so the others can no longer ask. */
const deletions = new BroadcastChannel(ofRealm("deleted"));
deletions.addEventListener("message", () => sessionEnd.set("deleted"));

const RENEW = "DELETE /v1/players/{id}/tokens";

/** Their replies carry the token that this browser goes on with. */
const OPENS_SESSION: readonly Route[] = [
  "POST /v1/auth/guest",
  "POST /v1/auth/password",
  "POST /v1/auth/recovery",
  "POST /v1/auth/link",
  "POST /v1/auth/proof",
  "PUT /v1/players/{id}/account",
  RENEW,
];

export const isUnauthorized = (error: unknown): error is GuildhallError =>
  error instanceof GuildhallError && error.code === "unauthorized";

/**
 * Takes the token of a reply, unless another tab has signed in or out since the request was sent.
 * A late reply would otherwise replace a newer token, or a guest who has begun to play.
 */
async function adopt(next: string, savedAtRequest: string | null): Promise<void> {
  const current = savedToken.reload();
  const isSame = isSamePlayer(next, current);
  const isNewer = isSame && (claimsOf(next).epoch ?? 0) > (claimsOf(current).epoch ?? 0);
  if (current !== savedAtRequest && !isNewer) return;
  if (isSame && !isNewer && current !== next && !replacedToken.get()) replacedToken.set(current);
  else if (isNewer) replacedToken.set(null);
  savedToken.set(next);
  await renewPush(next);
}

/**
 * This browser may itself have ended a refused token, in another tab or by a request whose reply
 * was lost. Repeating that request under its key changes nothing, and gives the new token.
 */
async function fetchSuccessor(refused: string): Promise<void> {
  for (const { key, route } of openIntents().filter(endsToken)) {
    if (savedToken.reload() !== refused) return;
    try {
      await adopt((await clientWith(refused).call(RENEW, {}, { key })).token, refused);
      // A new password's intent stays open until its recovery code has been shown.
      if (route === RENEW) dropIntents((intent) => intent.key === key);
    } catch (error) {
      if (!isUnauthorized(error)) throw error;
    }
  }
}

/** Ends the session, unless there is a successor. It rejects when the server cannot tell. */
async function handleRefusal(refused: string, { params }: GuildhallError): Promise<void> {
  await fetchSuccessor(refused);
  if (savedToken.reload() !== refused) return;
  if (params.cause === "deleted") {
    sessionEnd.set("deleted");
    deletions.postMessage(null);
    notePush(null);
    dropIntents(() => true);
    savedToken.set(null);
    return;
  }
  if (!isSigningOut(refused)) sessionEnd.set("signedOut");
  refusedToken.set(refused);
  endPush(refused).catch(() => undefined);
}

/** Many requests are refused together, and share one handling. */
let handling: Promise<void> | undefined;

async function call<R extends Route>(
  route: R,
  input: Input<R>,
  options?: RequestOptions,
): Promise<Reply<R>> {
  const saved = savedToken.reload();
  const used = token.get();
  try {
    const reply = await paced(route, () => clientWith(used, route).call(route, input, options));
    if (OPENS_SESSION.includes(route)) await adopt((reply as { token: string }).token, saved);
    return reply;
  } catch (error) {
    if (used === null || !isUnauthorized(error)) throw error;
    await (handling ??= handleRefusal(used, error).finally(() => (handling = undefined)));
    if (token.get() === used || !isSamePlayer(token.get(), used)) throw error;
    return call(route, input, options);
  }
}

/** The typed client, as whoever is signed in. It follows their token from one to the next. */
export const api: Client = {
  call,
  listen: (listeners) =>
    clientWith(token.get()).listen({
      ...listeners,
      onStatus(status) {
        // A socket is refused for other reasons too, and only a request tells which.
        if (status === "refused") call("GET /v1/players/{id}/account", {}).catch(() => undefined);
        listeners.onStatus?.(status);
      },
    }),
};
