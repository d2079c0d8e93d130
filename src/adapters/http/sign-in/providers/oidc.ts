import type { JWTPayload, JWTVerifyGetKey, JWTVerifyResult } from "jose";
import { createRemoteJWKSet } from "jose/jwks/remote";
import { jwtVerify } from "jose/jwt/verify";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { HOUR, isLoopback } from "../../../../engine/index.ts";
import { authorizationUrl, exchangeCode, refusesClient, type Client } from "./oauth.ts";
import { firstName, rejected, type Account, type Provider, type Rejection } from "./provider.ts";
import { sender } from "./requests.ts";

const CLOCK_TOLERANCE_SECONDS = 30;
/** Google's tokens may name their issuer without the scheme. */
const GOOGLE = "https://accounts.google.com";

const SecureUrl = z
  .url({ protocol: /^https?$/, error: "must be a URL that starts with https://", abort: true })
  .refine((url) => url.startsWith("https:") || isLoopback(url), "must start with https://");

export const Issuer = z
  .strictObject({
    issuer: SecureUrl,
    /** On its button. The default is its id with a capital. */
    name: z.string().min(1).max(32).optional(),
    /** The web app's client, which gives it a button. Its tokens are accepted. */
    clientId: z.string().min(1).optional(),
    clientSecret: z.string().min(1).optional(),
    /** The client ids of games, whose tokens are accepted too. */
    audiences: z.array(z.string().min(1)).optional(),
  })
  .refine(
    ({ clientId, audiences }) => clientId ?? audiences?.length,
    "needs clientId or audiences",
  );
export type Issuer = z.output<typeof Issuer>;

const Metadata = z.object({
  issuer: z.string(),
  jwks_uri: SecureUrl,
  authorization_endpoint: SecureUrl.optional(),
  token_endpoint: SecureUrl.optional(),
  authorization_response_iss_parameter_supported: z.boolean().default(false),
  scopes_supported: z.array(z.string()).default([]),
  token_endpoint_auth_methods_supported: z.array(z.string()).default([]),
});
type Discovery = z.output<typeof Metadata> & { keys: JWTVerifyGetKey };

/** By jose's code, or by the claim that failed. Its other errors are the provider's fault. */
const REJECTIONS: Partial<Record<string, Rejection>> = {
  iss: "issuer",
  aud: "audience",
  ERR_JWT_EXPIRED: "expired",
  ERR_JWS_SIGNATURE_VERIFICATION_FAILED: "signature",
  ERR_JWKS_NO_MATCHING_KEY: "signature",
  ERR_JWKS_MULTIPLE_MATCHING_KEYS: "signature",
  ERR_JOSE_NOT_SUPPORTED: "signature",
  ERR_JWS_INVALID: "malformed",
  ERR_JWT_INVALID: "malformed",
  ERR_JWT_CLAIM_VALIDATION_FAILED: "malformed",
};

/** What a good signature and audience leave open: the token's kind, and whom it was given to. */
function faultOf(
  { payload, protectedHeader }: JWTVerifyResult,
  audiences: string[],
): Rejection | undefined {
  // An issuer signs its access and logout tokens with the same key. Keycloak's say so in a claim.
  const isOtherKind =
    /(at|logout)\+jwt$/i.test(protectedHeader.typ ?? "") ||
    payload.typ === "Bearer" ||
    "events" in payload;
  if (isOtherKind) return "malformed";
  const isListed = (client: unknown): boolean => audiences.some((each) => each === client);
  // With only listed audiences, `azp` may be another client, as it is for Google on Android.
  const isOurs = [payload.aud].flat().every(isListed) || isListed(payload.azp);
  return isOurs ? undefined : "audience";
}

export function oidcProvider(id: string, options: Issuer, timeoutMs: number): Provider {
  const { issuer, clientId, clientSecret, audiences = [] } = options;
  const send = sender(timeoutMs);

  const discoveries = new LRUCache<string, Discovery>({
    max: 1,
    ttl: HOUR,
    async fetchMethod() {
      const address = `${issuer.replace(/\/$/, "")}/.well-known/openid-configuration`;
      const metadata = (await send(address)).json(Metadata);
      if (metadata.issuer !== issuer) {
        throw new Error(`The issuer ${issuer} calls itself ${metadata.issuer}`);
      }
      const keys = createRemoteJWKSet(new URL(metadata.jwks_uri), { timeoutDuration: timeoutMs });
      return { ...metadata, keys };
    },
  });
  const discover = (): Promise<Discovery> => discoveries.forceFetch(issuer);

  async function claimsOf(token: string, audience: string[], now: number): Promise<JWTPayload> {
    const keyOf: JWTVerifyGetKey = async (...args) => (await discover()).keys(...args);
    const verified = await jwtVerify(token, keyOf, {
      issuer: issuer === GOOGLE ? [GOOGLE, new URL(GOOGLE).host] : issuer,
      audience,
      requiredClaims: ["exp"],
      currentDate: new Date(now),
      clockTolerance: CLOCK_TOLERANCE_SECONDS,
    }).catch((error: unknown) => {
      const { code = "", claim = "" } = error as { code?: string; claim?: string };
      const rejection = REJECTIONS[claim] ?? REJECTIONS[code];
      throw rejection ? rejected(rejection) : error;
    });
    const fault = faultOf(verified, audience);
    if (fault) throw rejected(fault);
    return verified.payload;
  }

  /** The claim `name` is someone's real name, so it is not made public. */
  function accountOf({ sub, nickname, preferred_username }: JWTPayload): Account {
    if (typeof sub !== "string" || sub === "" || sub.length > 255) throw rejected("malformed");
    return { issuer, subject: sub, name: firstName(nickname, preferred_username) };
  }

  async function webClient(id: string): Promise<Client & { page: string; scope: string }> {
    const found = await discover();
    const { authorization_endpoint: page, token_endpoint: tokenEndpoint } = found;
    if (!page || !tokenEndpoint) throw new Error(`The issuer ${issuer} has no sign-in page`);
    const methods = found.token_endpoint_auth_methods_supported;
    const usesBasic = methods.length === 0 || methods.includes("client_secret_basic");
    const scope = found.scopes_supported.includes("profile") ? "openid profile" : "openid";
    return { id, secret: clientSecret, usesBasic, tokenEndpoint, page, scope };
  }

  const redirectOf = (client: string): Provider["redirect"] => ({
    async urlOf(visit) {
      const { page, scope } = await webClient(client);
      return authorizationUrl(page, visit, { client_id: client, scope, nonce: visit.nonce });
    },
    async finish(visit, query, now) {
      // By RFC 9207, only an issuer that never names itself may leave its name out.
      const namesItself = (await discover()).authorization_response_iss_parameter_supported;
      const named = query.get("iss") ?? (namesItself ? undefined : issuer);
      if (named !== issuer) throw rejected("issuer");
      const answer = await exchangeCode(send, await webClient(client), visit, query);
      const token = answer.json(z.object({ id_token: z.string() })).id_token;
      const claims = await claimsOf(token, [client], now);
      if (claims.nonce !== visit.nonce) throw rejected("visit");
      return accountOf(claims);
    },
  });

  return {
    id,
    name: options.name ?? id.charAt(0).toUpperCase() + id.slice(1),
    verify: async (token, now) =>
      accountOf(await claimsOf(token, clientId ? [clientId, ...audiences] : audiences, now)),
    redirect: clientId === undefined ? undefined : redirectOf(clientId),
    async diagnose(redirectUri) {
      (await send((await discover()).jwks_uri)).json(
        z.object({ keys: z.array(z.unknown()).min(1) }),
      );
      if (!clientId || !(await refusesClient(send, await webClient(clientId), redirectUri))) return;
      return {
        detail: "It refuses the client's id or secret.",
        fix: `Copy clientId and clientSecret of "${id}" in GUILDHALL_OIDC_PROVIDERS anew.`,
      };
    },
  };
}
