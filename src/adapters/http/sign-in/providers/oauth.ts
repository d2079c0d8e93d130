// OAuth 2's authorization code flow with PKCE, which OpenID Connect and Discord share.
import { rejected, withQuery, type Visit } from "./provider.ts";
import type { Answer, Send } from "./requests.ts";

export interface Client {
  id: string;
  /** Left out for a public client. */
  secret?: string;
  /** Sends the secret in the Authorization header, and not in the body. */
  usesBasic?: boolean;
  tokenEndpoint: string;
}

export const authorizationUrl = (
  endpoint: string,
  { redirectUri, state, challenge }: Visit,
  more: { client_id: string; scope: string; nonce?: string },
): string =>
  withQuery(endpoint, {
    response_type: "code",
    redirect_uri: redirectUri,
    state,
    code_challenge: challenge,
    code_challenge_method: "S256",
    ...more,
  });

function requestToken(send: Send, client: Client, code: string, visit: Exchange): Promise<Answer> {
  const { id, secret, usesBasic, tokenEndpoint } = client;
  const body = new URLSearchParams({
    grant_type: "authorization_code",
    code,
    redirect_uri: visit.redirectUri,
    code_verifier: visit.verifier,
  });
  const headers = new Headers();
  if (secret !== undefined && usesBasic) {
    const pair = `${encodeURIComponent(id)}:${encodeURIComponent(secret)}`;
    headers.set("authorization", `Basic ${btoa(pair)}`);
  } else {
    // Some issuers refuse a client that names itself in the header and here too.
    body.set("client_id", id);
    if (secret !== undefined) body.set("client_secret", secret);
  }
  return send(tokenEndpoint, { method: "POST", headers, body });
}

type Exchange = Pick<Visit, "redirectUri" | "verifier">;

const hasError = ({ status, text }: Answer, error: string): boolean =>
  status !== 200 && text.includes(`"${error}"`);

/** The errors of RFC 6749 that are the provider's or the operator's fault. Any other is a refusal. */
const FAULTS = [
  "invalid_request",
  "invalid_scope",
  "unauthorized_client",
  "unsupported_response_type",
  "server_error",
  "temporarily_unavailable",
];

/** Trades the code in a returning browser's query for the token endpoint's answer. */
export async function exchangeCode(
  send: Send,
  client: Client,
  visit: Visit,
  query: URLSearchParams,
): Promise<Answer> {
  const fault = FAULTS.find((error) => error === query.get("error"));
  if (fault) throw new Error(`Its page sent the browser back with ${fault}`);
  const code = query.get("code");
  if (!code) throw rejected("declined");
  const answer = await requestToken(send, client, code, visit);
  if (hasError(answer, "invalid_grant")) throw rejected("visit");
  return answer;
}

/** A token endpoint checks the client before the code, so a made-up code tests the secret. */
export async function refusesClient(
  send: Send,
  client: Client,
  redirectUri: string,
): Promise<boolean> {
  const answer = await requestToken(send, client, "none", {
    redirectUri,
    verifier: "0".repeat(43),
  });
  return answer.status === 401 || hasError(answer, "invalid_client");
}
